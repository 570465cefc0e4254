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

// A slip keeps its first letter, which spares comparing most of a unit's fields with each name.
static void check_name(lua_State *lua, const char *typed, const char *const *names) {
    Spelling spelling = {.typed = typed};
    for (; *names; names++) {
        if ((*typed | 0x20) == **names) {
            spelling_offer(&spelling, *names);
        }
    }
    if (*spelling.hint) {
        char text[256];
        snprintf(text, sizeof text, "game.%s ignores \"%s\"%s",
                 lua_tostring(lua, lua_upvalueindex(1)), typed, spelling.hint);
        sandbox_warn(lua, text);
    }
}

void game_check_spelling(lua_State *lua, int table, const char *const *names) {
    int64_t fields = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1), fields++) {
        if (lua_type(lua, -2) == LUA_TSTRING && !is_among(lua_tostring(lua, -2), names)) {
            check_name(lua, lua_tostring(lua, -2), names);
        }
    }
    sandbox_charge(lua, STEPS_PER_FIELD * fields);
}
