// Lua's basic functions, less those that reach outside or get round the limits.
#include <lualib.h>

#include "ai/sandbox/internal.h"

enum {
    STEPS_PER_LINE = 500,
    STEPS_PER_CATCH = 100,
};

void base_wrap(lua_State *lua, const luaL_Reg *functions) {
    for (; functions->name; functions++) {
        lua_getfield(lua, -1, functions->name);
        lua_pushcclosure(lua, functions->func, 1);
        lua_setfield(lua, -2, functions->name);
    }
}

int base_call_stock(lua_State *lua) {
    int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    sandbox_charge(lua, results);
    return results;
}

const char *base_push_text(lua_State *lua, int index, size_t *length) {
    if (luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        lua_pop(lua, 1);
    } else if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
        lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index),
                        (lua_Integer)limits_serial(lua, index));
        return lua_tolstring(lua, -1, length);
    }
    return luaL_tolstring(lua, index, length);
}

static int base_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    base_push_text(lua, 1, NULL);
    return 1;
}

static int base_print(lua_State *lua) {
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? "\t" : "");
        base_push_text(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_addchar(&line, '\n');
    sandbox_charge(lua, STEPS_PER_LINE + (int64_t)luaL_bufflen(&line));
    ByteArray *printed = sandbox_of(lua)->printed;
    if (printed && printed->count < SANDBOX_MOST_TEXT) {
        array_append(printed, (const uint8_t *)luaL_buffaddr(&line),
                     MIN(luaL_bufflen(&line), SANDBOX_MOST_TEXT));
    }
    FILE *output = sandbox_of(lua)->def.output;
    if (output) {
        fwrite(luaL_buffaddr(&line), 1, luaL_bufflen(&line), output);
        fflush(output);
    }
    return 0;
}

// Calls the function at `function` with all above it, and puts whether it succeeded before its
// results. A broken limit is not caught.
static bool call_protected(lua_State *lua, int function) {
    bool ok = lua_pcall(lua, lua_gettop(lua) - function, LUA_MULTRET, 0) == LUA_OK;
    sandbox_charge(lua, ok ? 0 : STEPS_PER_CATCH);
    luaL_checkstack(lua, 2, "too many results");
    lua_pushboolean(lua, ok);
    lua_insert(lua, function);
    return ok;
}

static int base_pcall(lua_State *lua) {
    luaL_checkany(lua, 1);
    call_protected(lua, 1);
    return lua_gettop(lua);
}

// The handler runs after the stack has unwound, where the limits hold.
static int base_xpcall(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_copy(lua, 1, 2);
    lua_replace(lua, 1);
    if (!call_protected(lua, 2)) {
        lua_pushvalue(lua, 1);
        lua_insert(lua, -2);
        lua_call(lua, 1, 1);
    }
    return lua_gettop(lua) - 1;
}

// A finaliser runs outside the limits, and a weak table shows when garbage is collected. For __pow,
// see source.c.
static int base_setmetatable(lua_State *lua) {
    static const char *const refused[] = {"__gc", "__mode", "__pow"};
    for (size_t i = 0; i < COUNT_OF(refused) && lua_istable(lua, 2); i++) {
        lua_pushstring(lua, refused[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL) {
            sandbox_fail(lua, "a script's metatable cannot have %s", refused[i]);
        }
        lua_pop(lua, 1);
    }
    return base_call_stock(lua);
}

void base_open(lua_State *lua) {
    static const char *const removed[] = {"collectgarbage", "dofile", "loadfile", "warn"};
    static const luaL_Reg replaced[] = {
        {"pcall", base_pcall},       {"print", base_print},   {"setmetatable", base_setmetatable},
        {"tostring", base_tostring}, {"xpcall", base_xpcall}, {NULL, NULL},
    };
    luaL_requiref(lua, LUA_GNAME, luaopen_base, true);
    for (size_t i = 0; i < COUNT_OF(removed); i++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, removed[i]);
    }
    base_wrap(lua, replaced);
    lua_pop(lua, 1);
}
