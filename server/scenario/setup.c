// Reads what a scenario's table asks for, before there is a world.
#include <string.h>

#include "server/scenario/calls.h"
#include "shared/base/text.h"
#include "shared/content/spelling.h"

enum {
    LAST_CHAPTER = 1000
};

// These two read a field of the table on top of the stack, which errors call `owner`.
static lua_Integer read_whole(lua_State *lua, const char *owner, const char *name,
                              lua_Integer fallback, lua_Integer low, lua_Integer high) {
    int whole = true;
    bool given = game_field(lua, -1, name);
    lua_Integer value = given ? lua_tointegerx(lua, -1, &whole) : fallback;
    if (given && (!whole || value < low || value > high)) {
        sandbox_fail(lua, "%s%s must be a whole number from %I to %I", owner, name, low, high);
    }
    lua_pop(lua, 1);
    return value;
}

static void read_text(lua_State *lua, const char *owner, const char *name, char *out, size_t size) {
    if (game_field(lua, -1, name)) {
        size_t length = 0;
        const char *text =
            lua_type(lua, -1) == LUA_TSTRING ? lua_tolstring(lua, -1, &length) : NULL;
        bool long_form = size == BRIEFING_SIZE;
        if (!text || length >= size ||
            !(long_form ? text_is_prose : text_is_printable)(text, length)) {
            sandbox_fail(lua, "%s%s must be %s of UTF-8, of at most %d bytes", owner, name,
                         long_form ? "lines" : "one line", (int)size - 1);
        }
        text_copy(out, size, text);
    }
    lua_pop(lua, 1);
}

// The table on top of the stack may hold anything else, but for what looks meant as one of these.
static void check_spelling(lua_State *lua, const char *owner, const char *const *fields) {
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING) {
            continue;
        }
        Spelling spelling = {.typed = lua_tostring(lua, -2)};
        bool known = false;
        for (const char *const *field = fields; *field; field++) {
            known |= strcmp(*field, spelling.typed) == 0;
            if (!game_field(lua, -3, *field)) {
                spelling_offer(&spelling, *field);
            }
            lua_pop(lua, 1);
        }
        if (!known && spelling.hint[0]) {
            sandbox_fail(lua, "%s%s is never read%s", owner, spelling.typed, spelling.hint);
        }
    }
}

static void read_map(lua_State *lua, ScenarioSetup *setup) {
    if (lua_getfield(lua, -1, "map") != LUA_TSTRING) {
        sandbox_fail(lua,
                     "a scenario must have a 'map': a file beside it, or a shipped map's name");
    }
    setup->map = text_duplicate(lua_tostring(lua, -1));
    lua_pop(lua, 1);
}

static void read_player(lua_State *lua, PlayerId player, ScenarioSetup *setup) {
    const char *owner = lua_pushfstring(lua, "players[%d].", player + 1);
    if (lua_rawgeti(lua, -2, player + 1) != LUA_TTABLE) {
        sandbox_fail(lua, "players[%d] must be a table, such as { team = 1 }", player + 1);
    }
    static const char *const fields[] = {"team", "money", "colour", "name", "ai", NULL};
    check_spelling(lua, owner, fields);
    ScenarioSeat *seat = &setup->seats[player];
    setup->lineup.teams[player] =
        (TeamId)(read_whole(lua, owner, "team", player + 1, 1, MAX_TEAMS) - 1);
    seat->money = (int32_t)read_whole(lua, owner, "money", 0, 0, SCENARIO_MAX_MONEY);
    seat->colour = (uint8_t)read_whole(lua, owner, "colour", 0, 1, MAX_PLAYERS);
    read_text(lua, owner, "name", seat->name, sizeof seat->name);
    read_text(lua, owner, "ai", seat->ai, sizeof seat->ai);
    lua_pop(lua, 2);
}

static void read_players(lua_State *lua, ScenarioSetup *setup) {
    lua_Unsigned count = lua_getfield(lua, -1, "players") == LUA_TTABLE ? lua_rawlen(lua, -1) : 0;
    if (count < 1 || count > MAX_PLAYERS) {
        sandbox_fail(lua, "a scenario must have 'players': a list of 1 to %d tables", MAX_PLAYERS);
    }
    setup->lineup.player_count = (uint8_t)count;
    for (PlayerId player = 0; player < setup->lineup.player_count; player++) {
        read_player(lua, player, setup);
    }
    lua_pop(lua, 1);
    setup->people = (uint8_t)read_whole(lua, "", "people", (int)count, 1, (int)count);
}

static void read_objective(lua_State *lua, ScenarioSetup *setup) {
    ObjectiveKind kind = OBJECTIVE_SCRIPT;
    if (game_field(lua, -1, "objective") &&
        (!lua_isstring(lua, -1) || !objective_kind_from_name(lua_tostring(lua, -1), &kind))) {
        sandbox_fail(lua, "'objective' must be \"conquest\", \"assassination\" or \"hold_out\", "
                          "or be left out");
    }
    lua_pop(lua, 1);
    lua_Integer seconds = read_whole(lua, "", "time_limit", 0, 1, SCENARIO_MAX_SECONDS);
    setup->objective = objective_make(kind, (Tick)seconds * TICKS_PER_SECOND);
}

int scenario_read_setup(lua_State *lua) {
    static const char *const hooks[] = {"on_start", "on_second", NULL};
    static const char *const fields[] = {"map",        "players", "people",  "objective",
                                         "time_limit", "title",   "summary", "briefing",
                                         "chapter",    "levels",  NULL};
    ScenarioSetup *setup = lua_touserdata(lua, 1);
    Story *story = &setup->story;
    sandbox_check_hooks(lua, hooks);
    sandbox_push(lua, SANDBOX_SCRIPT);
    check_spelling(lua, "", fields);
    read_map(lua, setup);
    read_players(lua, setup);
    read_objective(lua, setup);
    read_text(lua, "", "title", story->title, sizeof story->title);
    read_text(lua, "", "summary", story->summary, sizeof story->summary);
    read_text(lua, "", "briefing", story->briefing, sizeof story->briefing);
    setup->chapter = (uint16_t)read_whole(lua, "", "chapter", 0, 1, LAST_CHAPTER);
    setup->has_levels = game_field(lua, -1, "levels") && lua_toboolean(lua, -1);
    return 0;
}
