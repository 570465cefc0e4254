// Drawing on the map. The calls work the same whether or not anybody is shown the marks.
#include <string.h>

#include "ai/player/player.h"
#include "shared/base/text.h"

enum {
    LONGEST_SECONDS = 3600
};

static uint32_t check_colour(lua_State *lua) {
    static const struct {
        const char *name;
        uint32_t colour;
    } NAMED[] = {{"white", 0xFFFFFF},  {"red", 0xFF5040},   {"orange", 0xFFA030},
                 {"yellow", 0xFFE840}, {"green", 0x50F060}, {"blue", 0x50A8FF},
                 {"purple", 0xD070FF}};
    if (lua_type(lua, -1) != LUA_TSTRING) {
        return (uint32_t)game_check_integer(lua, -1, "colour", 0, 0xFFFFFF);
    }
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (strcmp(lua_tostring(lua, -1), NAMED[i].name) == 0) {
            return NAMED[i].colour;
        }
    }
    game_fail(lua,
              "colour must be 0xRRGGBB, or white, red, orange, yellow, green, blue or purple, not "
              "\"%s\"",
              lua_tostring(lua, -1));
}

static Tick check_duration(lua_State *lua) {
    double seconds = lua_tonumber(lua, -1);
    if (lua_type(lua, -1) != LUA_TNUMBER || !(seconds >= 0 && seconds <= LONGEST_SECONDS)) {
        game_fail(lua, "seconds must be a number from 0 to %d", LONGEST_SECONDS);
    }
    return (Tick)(seconds * TICKS_PER_SECOND);
}

// Gives the script whether there was room for it.
static int draw(lua_State *lua, ChalkMark mark) {
    Player *player = player_of(lua);
    mark.at = game_check_point(lua, 1);
    game_check_options(lua, 3);
    game_check_spelling(lua, 3, NAMES_OF("colour", "seconds"));
    mark.colour = game_field(lua, 3, "colour") ? check_colour(lua) : CHALK_OWN_COLOUR;
    mark.until = view_tick(player->view) +
                 (game_field(lua, 3, "seconds") ? check_duration(lua) : player->chalk_ticks);
    bool fits = player->chalk.count < MAX_CHALK_MARKS;
    if (fits) {
        array_push(&player->chalk, mark);
    }
    lua_pushboolean(lua, fits);
    return 1;
}

static int call_draw_line(lua_State *lua) {
    return draw(lua, (ChalkMark){.shape = CHALK_LINE, .to = game_check_point(lua, 2)});
}

static int call_draw_circle(lua_State *lua) {
    Fixed radius = game_check_length(lua, 2, "the radius");
    return draw(lua, (ChalkMark){.shape = CHALK_CIRCLE, .radius = MAX(radius, 0)});
}

static int call_draw_text(lua_State *lua) {
    if (!lua_isstring(lua, 2)) {
        game_fail(lua, "the text must be a string or a number, not %s", luaL_typename(lua, 2));
    }
    ChalkMark mark = {.shape = CHALK_TEXT};
    text_copy_printable(mark.text, sizeof mark.text, lua_tostring(lua, 2));
    return draw(lua, mark);
}

void player_add_chalk_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"draw_circle", call_draw_circle},
        {"draw_line", call_draw_line},
        {"draw_text", call_draw_text},
        {NULL, NULL},
    };
    game_add_calls(lua, calls);
}

void player_wipe_chalk(Player *player) {
    Chalk *chalk = &player->chalk;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < chalk->count; i++) {
        if (chalk->items[i].until > view_tick(player->view)) {
            chalk->items[kept++] = chalk->items[i];
        }
    }
    chalk->count = kept;
}
