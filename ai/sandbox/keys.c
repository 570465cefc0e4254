// `pairs` and `next` in an order that owes nothing to hashing: numbers, strings, false and true,
// then tables and functions, oldest first. A walk sorts the keys once, and skips those that have
// been cleared since.
#include <string.h>

#include "ai/sandbox/internal.h"

typedef enum KeyRank {
    RANK_NUMBER,
    RANK_STRING,
    RANK_BOOLEAN,
    RANK_OBJECT
} KeyRank;

typedef struct Key {
    KeyRank rank;
    uint32_t place; // in the walk's list of keys
    lua_Number number;
    lua_Integer integer; // tells apart integers too large for `number` to; a string's length
    const char *text;
} Key;

// A userdata, which holds the table and the list of its keys.
typedef struct Walk {
    uint32_t count, next;
    Key keys[];
} Walk;

enum {
    WALK_TABLE = 1,
    WALK_KEYS,
    STEPS_PER_KEY = 16,
};

static Key describe(lua_State *lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        return (Key){.number = lua_tonumber(lua, index), .integer = lua_tointeger(lua, index)};
    case LUA_TSTRING:
        return (Key){.rank = RANK_STRING,
                     .integer = (lua_Integer)lua_rawlen(lua, index),
                     .text = lua_tostring(lua, index)};
    case LUA_TBOOLEAN:
        return (Key){.rank = RANK_BOOLEAN, .integer = lua_toboolean(lua, index)};
    default:
        if (limits_serial(lua, index) == 0) {
            sandbox_fail(lua,
                         "a key that is a built-in function has no place in the order of keys");
        }
        return (Key){.rank = RANK_OBJECT, .integer = (lua_Integer)limits_serial(lua, index)};
    }
}

static int compare_keys(const void *left, const void *right) {
    const Key *a = left;
    const Key *b = right;
    if (a->rank != b->rank) {
        return COMPARE(a->rank, b->rank);
    }
    int order = a->text && b->text ? memcmp(a->text, b->text, (size_t)MIN(a->integer, b->integer))
                                   : COMPARE(a->number, b->number);
    return order ? order : COMPARE(a->integer, b->integer);
}

uint32_t keys_push_walk(lua_State *lua, int table) {
    table = lua_absindex(lua, table);
    uint32_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        count++;
    }
    sandbox_charge(lua, (int64_t)count * STEPS_PER_KEY);

    Walk *walk = lua_newuserdatauv(lua, sizeof(Walk) + count * sizeof(Key), 2);
    *walk = (Walk){0};
    lua_createtable(lua, (int)count, 0);
    for (lua_pushnil(lua); walk->count < count && lua_next(lua, table); walk->count++) {
        lua_copy(lua, -2, -1);
        walk->keys[walk->count] = describe(lua, -1);
        walk->keys[walk->count].place = walk->count + 1;
        lua_rawseti(lua, -3, walk->count + 1);
    }
    lua_pop(lua, walk->count == count);
    qsort(walk->keys, walk->count, sizeof(Key), compare_keys);
    lua_setiuservalue(lua, -2, WALK_KEYS);
    lua_pushvalue(lua, table);
    lua_setiuservalue(lua, -2, WALK_TABLE);
    return walk->count;
}

bool keys_step(lua_State *lua, int walk_index) {
    Walk *walk = lua_touserdata(lua, walk_index);
    int top = lua_gettop(lua);
    lua_getiuservalue(lua, walk_index, WALK_TABLE);
    lua_getiuservalue(lua, walk_index, WALK_KEYS);
    while (walk->next < walk->count) {
        lua_rawgeti(lua, top + 2, walk->keys[walk->next++].place);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, top + 1) != LUA_TNIL) {
            lua_rotate(lua, top + 1, 2);
            lua_pop(lua, 2);
            return true;
        }
        lua_pop(lua, 2);
    }
    lua_settop(lua, top);
    return false;
}

static int give_step(lua_State *lua, int walk) {
    if (keys_step(lua, walk)) {
        return 2;
    }
    lua_pushnil(lua);
    return 1;
}

static int step_pairs(lua_State *lua) {
    return give_step(lua, lua_upvalueindex(1));
}

static int ordered_pairs(lua_State *lua) {
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    keys_push_walk(lua, 1);
    lua_pushcclosure(lua, step_pairs, 1);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

// `next(t)` mostly asks whether a table is empty, so it is spared the sorting.
static int give_first(lua_State *lua, int table) {
    lua_pushnil(lua);
    int best = lua_gettop(lua);
    Key least = {0};
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        sandbox_charge(lua, 2);
        Key key = describe(lua, -2);
        if (lua_isnil(lua, best) || compare_keys(&key, &least) < 0) {
            least = key;
            lua_copy(lua, -2, best);
        }
    }
    if (lua_isnil(lua, best)) {
        return 1;
    }
    lua_pushvalue(lua, best);
    lua_rawget(lua, table);
    return 2;
}

// Keeps each table's walk, so that a whole loop over `next` sorts once.
static int ordered_next(lua_State *lua) {
    enum {
        TABLE = 1,
        KEY,
        WALKS,
        WALK
    };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, KEY);
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, REGISTRY_WALKS) != LUA_TTABLE) {
        lua_newtable(lua);
        lua_copy(lua, -1, WALKS);
        lua_rawseti(lua, LUA_REGISTRYINDEX, REGISTRY_WALKS);
    }
    lua_pushvalue(lua, TABLE);
    if (lua_isnil(lua, KEY)) {
        lua_pushnil(lua);
        lua_rawset(lua, WALKS);
        return give_first(lua, TABLE);
    }

    Key key = describe(lua, KEY);
    lua_rawget(lua, WALKS);
    Walk *walk = lua_touserdata(lua, WALK);
    if (!walk || walk->next == 0 || compare_keys(&walk->keys[walk->next - 1], &key) != 0) {
        lua_pushvalue(lua, TABLE);
        keys_push_walk(lua, TABLE);
        lua_copy(lua, -1, WALK);
        lua_rawset(lua, WALKS);
        walk = lua_touserdata(lua, WALK);
        while (walk->next < walk->count && compare_keys(&walk->keys[walk->next], &key) <= 0) {
            walk->next++;
        }
    }
    return give_step(lua, WALK);
}

void keys_open(lua_State *lua) {
    lua_register(lua, "pairs", ordered_pairs);
    lua_register(lua, "next", ordered_next);
}
