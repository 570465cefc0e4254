// From text to functions: the script itself, `require` and `load`. Bytecode is never taken.
//
// Lua works out `a ^ b` with the C library's pow, whose last bit differs between machines, and has
// no way to replace that. So the text is compiled as `a ^true^ b`, which binds in the same way and
// keeps every line number. Arithmetic on a boolean calls a metamethod: `true ^ b` notes the
// exponent and gives false, and `a ^ false` gives our own power.
#include <string.h>

#include "ai/sandbox/internal.h"
#include "ai/sandbox/series.h"
#include "ai/sandbox/tokens.h"

bool source_compile(lua_State *lua, const char *text, size_t size, const char *chunk_name) {
    sandbox_charge(lua, (int64_t)size);
    luaL_Buffer rewritten;
    luaL_buffinit(lua, &rewritten);
    for (const char *at = text, *next; at < text + size; at = next) {
        next = tokens_skip(at, text + size);
        if (tokens_is_space(at)) {
            luaL_addchar(&rewritten, *at & 0x80 ? ' ' : *at);
        } else {
            luaL_addlstring(&rewritten, at, (size_t)(next - at));
        }
        if (*at == '^') {
            luaL_addstring(&rewritten, "true^");
        }
    }
    int status =
        luaL_loadbufferx(lua, luaL_buffaddr(&rewritten), luaL_bufflen(&rewritten), chunk_name, "t");
    return status == LUA_OK;
}

static int compile_script(lua_State *lua) {
    const Script *script = lua_touserdata(lua, 1);
    const char *text = script->text + (script->text[0] == '#' ? strcspn(script->text, "\n") : 0);
    Error slip;
    if (!tokens_check(text, &slip)) {
        lua_pushfstring(lua, "%s:%s", script->path, slip.message);
        return lua_error(lua);
    }
    const char *chunk_name = lua_pushfstring(lua, "@%s", script->path);
    if (!source_compile(lua, text, strlen(text), chunk_name)) {
        return lua_error(lua);
    }
    return 1;
}

void source_run(lua_State *lua, const Script *script) {
    lua_pushcfunction(lua, compile_script);
    lua_pushlightuserdata(lua, (void *)script);
    lua_call(lua, 1, 1);
    lua_call(lua, 0, 1);
}

static int source_load(lua_State *lua) {
    size_t size = 0;
    const char *text = luaL_checklstring(lua, 1, &size);
    bool has_environment = !lua_isnone(lua, 4);
    if (!source_compile(lua, text, size, luaL_optstring(lua, 2, "=(load)"))) {
        limits_enforce(lua);
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (has_environment) {
        lua_pushvalue(lua, 4);
        lua_setupvalue(lua, -2, 1);
    }
    return 1;
}

static int source_require(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    const Script *module = script_find(sandbox_of(lua)->def.script->library, name);
    if (!module) {
        sandbox_fail(lua, "the script library has no module '%s'", name);
    }
    lua_settop(lua, 1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, REGISTRY_MODULES);
    if (lua_rawgetp(lua, 2, module) == LUA_TNIL) {
        lua_pushboolean(lua, false);
        lua_rawsetp(lua, 2, module);
        source_run(lua, module);
        if (!lua_toboolean(lua, -1)) {
            lua_pushboolean(lua, true);
        }
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, 2, module);
    } else if (!lua_toboolean(lua, -1)) {
        sandbox_fail(lua, "module '%s' requires itself, or failed to load", name);
    }
    return 1;
}

static int raise_to_power(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    bool noting = lua_isboolean(lua, 1) && !lua_isboolean(lua, 2);
    int operand = noting ? 2 : 1;
    if (!lua_isnumber(lua, operand)) {
        sandbox_fail(lua, "attempt to perform arithmetic on a %s value",
                     luaL_typename(lua, operand));
    }
    if (noting) {
        sandbox->exponent = lua_tonumber(lua, operand);
        lua_pushboolean(lua, false);
    } else {
        lua_pushnumber(lua, series_power(lua_tonumber(lua, operand), sandbox->exponent));
    }
    return 1;
}

void source_open(lua_State *lua) {
    lua_register(lua, "load", source_load);
    lua_register(lua, "require", source_require);

    lua_pushboolean(lua, true);
    lua_newtable(lua);
    lua_pushcfunction(lua, raise_to_power);
    lua_setfield(lua, -2, "__pow");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
