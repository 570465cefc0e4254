#include <string.h>

#include "ai/game.h"
#include "shared/content/spelling.h"

enum {
    STEPS_PER_FIELD = 2
};

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcmp(name, *names) != 0) {
        names++;
    }
    return *names;
}

static bool is_given(lua_State *lua, int table, const char *name) {
    lua_pushstring(lua, name);
    bool given = lua_rawget(lua, table) != LUA_TNIL;
    lua_pop(lua, 1);
    return given;
}

// A slip keeps its first letter, which spares comparing most of a unit's fields with each name.
static Spelling spell(lua_State *lua, int table, const char *typed, const char *const *names) {
    Spelling spelling = {.typed = typed};
    for (; *names; names++) {
        if ((*typed | 0x20) == **names && !is_given(lua, table, *names)) {
            spelling_offer(&spelling, *names);
        }
    }
    return spelling;
}

// Of several slips, the first by name is reported, since Lua's order differs from run to run.
void game_check_spelling(lua_State *lua, int table, const char *const *names) {
    Spelling first = {0};
    int64_t fields = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1), fields++) {
        const char *typed = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : NULL;
        if (typed && !is_among(typed, names) && (!first.typed || strcmp(typed, first.typed) < 0)) {
            Spelling spelling = spell(lua, table, typed, names);
            first = *spelling.hint ? spelling : first;
        }
    }
    sandbox_charge(lua, STEPS_PER_FIELD * fields);
    if (first.typed) {
        game_fail(lua, "it takes no \"%s\"%s", first.typed, first.hint);
    }
}
