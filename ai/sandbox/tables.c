// Lua's `table`, paying for the range that each call covers, and with a stable sort.
#include <lualib.h>

#include "ai/sandbox/internal.h"

enum {
    STEPS_PER_ITEM = 2,
    STEPS_PER_COMPARISON = 8
};

static void pay_for_range(lua_State *lua, lua_Integer first, lua_Integer last) {
    if (last >= first) {
        uint64_t span = (uint64_t)last - (uint64_t)first;
        sandbox_charge(lua, (int64_t)MIN(span, UINT32_MAX) * STEPS_PER_ITEM);
    }
}

// Not through __len, which could answer one thing here and another to the function itself.
static lua_Integer list_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argcheck(lua, luaL_getmetafield(lua, 1, "__len") == LUA_TNIL, 1, "it has a __len");
    return (lua_Integer)lua_rawlen(lua, 1);
}

static int table_insert(lua_State *lua) {
    if (lua_gettop(lua) == 3) {
        lua_Integer length = list_length(lua);
        pay_for_range(lua, luaL_checkinteger(lua, 2), length);
    }
    return base_call_stock(lua);
}

static int table_remove(lua_State *lua) {
    if (!lua_isnoneornil(lua, 2)) {
        lua_Integer length = list_length(lua);
        pay_for_range(lua, luaL_checkinteger(lua, 2), length);
    }
    return base_call_stock(lua);
}

static int table_move(lua_State *lua) {
    lua_Integer first = luaL_checkinteger(lua, 2);
    pay_for_range(lua, first, luaL_checkinteger(lua, 3));
    return base_call_stock(lua);
}

static int table_concat(lua_State *lua) {
    lua_Integer last = luaL_optinteger(lua, 4, list_length(lua));
    pay_for_range(lua, luaL_optinteger(lua, 3, 1), last);
    return base_call_stock(lua);
}

enum {
    SORT_LIST = 1,
    SORT_ORDER,
    SORT_FROM,
    SORT_TO
};

static bool comes_before(lua_State *lua, lua_Integer a, lua_Integer b) {
    int top = lua_gettop(lua);
    lua_pushvalue(lua, SORT_ORDER);
    lua_rawgeti(lua, SORT_FROM, a);
    lua_rawgeti(lua, SORT_FROM, b);
    bool before = false;
    if (lua_isnil(lua, SORT_ORDER)) {
        before = lua_compare(lua, -2, -1, LUA_OPLT);
    } else {
        lua_call(lua, 2, 1);
        before = lua_toboolean(lua, -1);
    }
    lua_settop(lua, top);
    return before;
}

static void merge(lua_State *lua, lua_Integer first, lua_Integer middle, lua_Integer end) {
    for (lua_Integer left = first, right = middle, out = first; out < end; out++) {
        sandbox_charge(lua, STEPS_PER_COMPARISON);
        bool take_right = left == middle || (right < end && comes_before(lua, right, left));
        lua_rawgeti(lua, SORT_FROM, take_right ? right++ : left++);
        lua_rawseti(lua, SORT_TO, out);
    }
}

static void copy_list(lua_State *lua, int from, int to, lua_Integer length) {
    for (lua_Integer i = 1; i <= length; i++) {
        lua_geti(lua, from, i);
        lua_seti(lua, to, i);
    }
}

static int table_sort(lua_State *lua) {
    lua_Integer length = list_length(lua);
    luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    pay_for_range(lua, 0, length);
    lua_settop(lua, SORT_ORDER);
    lua_createtable(lua, (int)length, 0);
    lua_createtable(lua, (int)length, 0);
    copy_list(lua, SORT_LIST, SORT_FROM, length);
    for (lua_Integer run = 1; run < length; run *= 2) {
        for (lua_Integer first = 1; first <= length; first += 2 * run) {
            merge(lua, first, MIN(first + run, length + 1), MIN(first + 2 * run, length + 1));
        }
        lua_insert(lua, SORT_FROM);
    }
    copy_list(lua, SORT_FROM, SORT_LIST, length);
    return 0;
}

void tables_open(lua_State *lua) {
    static const luaL_Reg replaced[] = {
        {"concat", table_concat},
        {"insert", table_insert},
        {"move", table_move},
        {"remove", table_remove},
        {"sort", table_sort},
        {"unpack", base_call_stock},
        {NULL, NULL},
    };
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, true);
    base_wrap(lua, replaced);
    lua_pop(lua, 1);
}
