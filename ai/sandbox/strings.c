// Lua's `string` and `utf8`. The hook cannot stop a call into C, so each pays beforehand for the
// most that it could do.
#include <string.h>

#include <lualib.h>

#include "ai/sandbox/internal.h"

enum {
    BYTES_PER_STEP = 4,
    TRIES_PER_STEP = 16
};

static size_t string_length(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING ? lua_rawlen(lua, index) : 0;
}

static int pay_by_length(lua_State *lua) {
    size_t bytes = string_length(lua, 1) + string_length(lua, 2);
    sandbox_charge(lua, (int64_t)(bytes / BYTES_PER_STEP));
    return base_call_stock(lua);
}

// How many items of a pattern can match at several lengths, and have something after them to fail.
static int count_choices(const char *pattern, size_t length) {
    int choices = 0;
    int last = 0;
    size_t set = 0; // where the contents of the open set begin
    for (size_t i = 0; i < length; i++) {
        char character = pattern[i];
        if (character == '%') {
            i++;
            choices += !set && i < length && strchr("b123456789", pattern[i]);
            i += !set && i < length && pattern[i] == 'b' ? 2 : 0;
            last = 0;
        } else if (set) {
            set = character == ']' && i > set ? 0 : set;
        } else if (character != ')') {
            set = character == '[' ? i + 1 + (pattern[i + 1] == '^') : 0;
            last = strchr("*+-?", character) != NULL;
            choices += last;
        }
    }
    return choices - last;
}

// The ways to share a text among k choices, the place to start being one, are (n + k) choose k.
static int64_t cost_of_matching(lua_State *lua, bool plain, bool anchors) {
    size_t text_length = 0;
    size_t length = 0;
    luaL_checklstring(lua, 1, &text_length);
    const char *pattern = luaL_checklstring(lua, 2, &length);
    int choices = plain ? 1 : count_choices(pattern, length) + !(anchors && pattern[0] == '^');
    double tries = (double)length + 1;
    for (int k = 1; k <= choices && tries < 1e17; k++) {
        tries = tries * ((double)text_length + k) / k;
    }
    return (int64_t)(MIN(tries, 1e17) / TRIES_PER_STEP + (double)text_length / BYTES_PER_STEP);
}

static int string_find(lua_State *lua) {
    sandbox_charge(lua, cost_of_matching(lua, lua_toboolean(lua, 4), true));
    return base_call_stock(lua);
}

static int string_match(lua_State *lua) {
    sandbox_charge(lua, cost_of_matching(lua, false, true));
    return base_call_stock(lua);
}

// A search that fails starts again from the same place at the next call.
static int step_gmatch(lua_State *lua) {
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, LUA_MULTRET);
    if (lua_gettop(lua) == 0) {
        sandbox_charge(lua, lua_tointeger(lua, lua_upvalueindex(2)));
    }
    return lua_gettop(lua);
}

static int string_gmatch(lua_State *lua) {
    int64_t cost = cost_of_matching(lua, false, false);
    sandbox_charge(lua, cost);
    base_call_stock(lua);
    lua_pushinteger(lua, cost);
    lua_pushcclosure(lua, step_gmatch, 2);
    return 1;
}

static int string_rep(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    lua_Integer count = MAX(luaL_checkinteger(lua, 2), 0);
    double length = (double)count * (double)(string_length(lua, 1) + string_length(lua, 3));
    if (length - (double)string_length(lua, 3) > (double)sandbox->def.limits.string) {
        sandbox->broken = LIMIT_STRING;
    }
    sandbox_charge(lua, count);
    return base_call_stock(lua);
}

// No address may show.
static int string_format(lua_State *lua) {
    size_t length = 0;
    const char *format = luaL_checklstring(lua, 1, &length);
    for (size_t i = 0; i < length; i++) {
        if (format[i] == '%') {
            i += 1 + strspn(format + i + 1, "-+ #.0123456789");
            luaL_argcheck(lua, format[i] != 'p', 1, "'%p' differs from run to run");
        }
    }
    for (int i = 2; i <= lua_gettop(lua); i++) {
        if (lua_istable(lua, i) || lua_isfunction(lua, i)) {
            base_push_text(lua, i, NULL);
            lua_replace(lua, i);
        }
    }
    sandbox_charge(lua, 16 * (int64_t)lua_gettop(lua));
    return pay_by_length(lua);
}

void strings_open(lua_State *lua) {
    static const luaL_Reg string_functions[] = {
        {"byte", base_call_stock},
        {"find", string_find},
        {"format", string_format},
        {"gmatch", string_gmatch},
        {"gsub", string_match},
        {"match", string_match},
        {"pack", pay_by_length},
        {"packsize", pay_by_length},
        {"rep", string_rep},
        {"unpack", pay_by_length},
        {NULL, NULL},
    };
    static const luaL_Reg utf8_functions[] = {
        {"codepoint", base_call_stock},
        {"len", pay_by_length},
        {"offset", pay_by_length},
        {NULL, NULL},
    };
    // This very table is what ("").dump looks in.
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, true);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "dump");
    base_wrap(lua, string_functions);
    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, true);
    base_wrap(lua, utf8_functions);
    lua_pop(lua, 2);
}
