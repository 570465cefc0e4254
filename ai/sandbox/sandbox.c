#include <stdarg.h>
#include <string.h>
#include <strings.h>

#include "ai/sandbox/internal.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

// Finds the innermost call that is in Lua.
static bool find_lua_frame(lua_State *lua, lua_Debug *frame) {
    for (int level = 0; lua_getstack(lua, level, frame); level++) {
        if (lua_getinfo(lua, "Sl", frame) && frame->currentline > 0) {
            return true;
        }
    }
    return false;
}

// The length of the "FILE" in a message that starts with "FILE:LINE:", or 0.
static size_t file_length(const char *message) {
    for (const char *colon = strchr(message, ':'); colon && colon - message < LUA_IDSIZE;
         colon = strchr(colon + 1, ':')) {
        size_t digits = strspn(colon + 1, "0123456789");
        if (digits > 0 && colon[1 + digits] == ':') {
            return (size_t)(colon - message);
        }
    }
    return 0;
}

// Hooks are off in here, so it calls nothing of the script's, such as a __tostring.
static int add_traceback(lua_State *lua) {
    const char *message = lua_tostring(lua, 1);
    if (!message) {
        message = lua_pushfstring(lua, "raised a %s value as an error", luaL_typename(lua, 1));
    }
    lua_Debug frame;
    if (find_lua_frame(lua, &frame)) {
        if (file_length(message) == 0) {
            message =
                lua_pushfstring(lua, "%s:%d: %s", frame.short_src, frame.currentline, message);
        }
        luaL_traceback(lua, lua, message, 1);
    }
    return 1;
}

// Puts the script's whole path at the front: Lua cuts a long one down to "..." and its end.
static bool report(const Sandbox *sandbox, const char *message, Error *error) {
    const char *path = sandbox->def.script->path;
    size_t file = file_length(message);
    if (file == 0) {
        return error_set(error, "%s:1: %s", path, message);
    }
    size_t kept = file - 3;
    bool cut = strncmp(message, "...", 3) == 0 && kept <= strlen(path) &&
               strncmp(message + 3, path + strlen(path) - kept, kept) == 0;
    return error_set(error, "%s%s", cut ? path : "", cut ? message + file : message);
}

bool sandbox_run(Sandbox *sandbox, lua_CFunction body, void *argument, Error *error) {
    lua_State *lua = sandbox->lua;
    locale_t outer = uselocale(sandbox->locale);
    limits_begin_run(sandbox);
    lua_pushcfunction(lua, add_traceback);
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, argument);
    int status = lua_pcall(lua, 1, 0, 1);

    bool ok = status == LUA_OK && !sandbox->broken;
    if (status != LUA_OK && status != LUA_ERRMEM) {
        report(sandbox, lua_tostring(lua, -1), error);
    } else if (!ok) {
        Error cause;
        limits_describe(sandbox, &cause);
        report(sandbox, cause.message, error);
    }
    lua_settop(lua, 0);
    lua_pushboolean(lua, false);
    lua_rawseti(lua, LUA_REGISTRYINDEX, REGISTRY_WALKS);
    uselocale(outer);
    return ok;
}

static int open_and_load(lua_State *lua) {
    for (int place = SANDBOX_SCRIPT; place <= REGISTRY_WALKS; place++) {
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, place);
    }
    base_open(lua);
    keys_open(lua);
    source_open(lua);
    strings_open(lua);
    tables_open(lua);
    maths_open(lua);

    source_run(lua, sandbox_of(lua)->def.script);
    if (!lua_istable(lua, -1)) {
        sandbox_fail(lua, "a script must return a table, but this returns %s",
                     luaL_typename(lua, -1));
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, SANDBOX_SCRIPT);
    return 0;
}

Sandbox *sandbox_create(const SandboxDef *def, Error *error) {
    Sandbox *sandbox = NEW(Sandbox);
    sandbox->def = *def;
    sandbox->locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    sandbox->lua = limits_new_state(sandbox);
    bool ok = sandbox->locale && sandbox->lua
                  ? sandbox_run(sandbox, open_and_load, NULL, error)
                  : error_set(error, "%s: no memory to run it in", def->script->path);
    if (!ok) {
        sandbox_destroy(sandbox);
        return NULL;
    }
    return sandbox;
}

void sandbox_destroy(Sandbox *sandbox) {
    if (!sandbox) {
        return;
    }
    if (sandbox->lua) {
        lua_close(sandbox->lua);
    }
    if (sandbox->locale) {
        freelocale(sandbox->locale);
    }
    free(sandbox);
}

void sandbox_set_output(Sandbox *sandbox, FILE *output, ByteArray *copy) {
    sandbox->def.output = output;
    sandbox->printed = copy;
}

void sandbox_push(lua_State *lua, SandboxTable table) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, table);
}

void *sandbox_host(lua_State *lua) {
    return sandbox_of(lua)->def.host;
}

void sandbox_fail(lua_State *lua, const char *format, ...) {
    lua_Debug frame;
    if (find_lua_frame(lua, &frame)) {
        lua_pushfstring(lua, "%s:%d: ", frame.short_src, frame.currentline);
    } else {
        lua_pushliteral(lua, "");
    }
    va_list arguments;
    va_start(arguments, format);
    lua_pushvfstring(lua, format, arguments);
    va_end(arguments);
    lua_concat(lua, 2);
    lua_error(lua);
    abort();
}

void sandbox_warn(lua_State *lua, const char *text) {
    Sandbox *sandbox = sandbox_of(lua);
    lua_Debug frame;
    if (sandbox->warning_count == MOST_WARNINGS || !find_lua_frame(lua, &frame)) {
        return;
    }
    char *line = sandbox->warnings[sandbox->warning_count];
    snprintf(line, WARNING_SIZE, "%s:%d: warning: %s", frame.short_src, frame.currentline, text);
    text_make_printable(line);
    for (uint32_t i = 0; i < sandbox->warning_count; i++) {
        if (strcmp(line, sandbox->warnings[i]) == 0) {
            return;
        }
    }
    sandbox->warning_count++;
    if (sandbox->printed) {
        array_append(sandbox->printed, (const uint8_t *)line, (uint32_t)strlen(line));
        array_push(sandbox->printed, '\n');
    }
    if (sandbox->def.output) {
        fprintf(stderr, "%s\n", line);
    }
}

bool sandbox_push_hook(lua_State *lua, const char *name) {
    sandbox_push(lua, SANDBOX_SCRIPT);
    if (lua_getfield(lua, -1, name) == LUA_TNIL) {
        lua_pop(lua, 2);
        return false;
    }
    lua_remove(lua, -2);
    sandbox_push(lua, SANDBOX_GAME);
    sandbox_push(lua, SANDBOX_MEMORY);
    return true;
}

// The misspelt hook's value is on top of the stack.
static _Noreturn void refuse_hook(lua_State *lua, const char *key, const char *const *names) {
    const char *where = "";
    lua_Debug function;
    if (lua_isfunction(lua, -1) && lua_getinfo(lua, ">S", &function) && function.linedefined > 0) {
        where = lua_pushfstring(lua, "%s:%d: ", function.short_src, function.linedefined);
    }
    const char *known = names[0];
    for (size_t i = 1; names[i]; i++) {
        known = lua_pushfstring(lua, "%s, %s", known, names[i]);
    }
    sandbox_fail(lua, "%s'%s' is never called; is it one of %s?", where, key, known);
}

static bool looks_like_hook(const char *key) {
    return strncasecmp(key, "on_", 3) == 0 ||
           (strncmp(key, "on", 2) == 0 && key[2] >= 'A' && key[2] <= 'Z');
}

void sandbox_check_hooks(lua_State *lua, const char *const *names) {
    int top = lua_gettop(lua);
    sandbox_push(lua, SANDBOX_SCRIPT);
    keys_push_walk(lua, top + 1);
    while (keys_step(lua, top + 2)) {
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        const char *const *name = names;
        while (*name && strcmp(*name, key) != 0) {
            name++;
        }
        if (*name && !lua_isfunction(lua, -1)) {
            sandbox_fail(lua, "'%s' must be a function, not a %s", key, luaL_typename(lua, -1));
        }
        if (!*name && looks_like_hook(key)) {
            refuse_hook(lua, key, names);
        }
        lua_pop(lua, 2);
    }
    lua_settop(lua, top);
}
