// The arguments that only a scenario's calls take.
#include <math.h>
#include <string.h>

#include "server/scenario/calls.h"
#include "shared/base/text.h"
#include "shared/content/spelling.h"

TeamId scenario_check_team(lua_State *lua, int index) {
    const Lineup *lineup = &game_of(lua)->lineup;
    TeamId team = (TeamId)(game_check_integer(lua, index, "team", 1, MAX_TEAMS) - 1);
    for (int player = 0; player < lineup->player_count; player++) {
        if (lineup->teams[player] == team) {
            return team;
        }
    }
    game_fail(lua, "nobody is on team %d", team + 1);
}

Tick scenario_check_seconds(lua_State *lua, int index) {
    double seconds = lua_tonumber(lua, index);
    if (lua_type(lua, index) != LUA_TNUMBER || !(seconds >= 0 && seconds <= SCENARIO_MAX_SECONDS)) {
        game_fail(lua, "seconds must be a number from 0 to %d", SCENARIO_MAX_SECONDS);
    }
    return (Tick)lround(seconds * TICKS_PER_SECOND);
}

void scenario_check_text(lua_State *lua, int index, const char *name, char *out, size_t size) {
    const char *text = game_check_string(lua, index, name);
    size_t length = lua_rawlen(lua, index);
    if (length >= size || !text_is_printable(text, length)) {
        game_fail(lua, "%s must be one line of UTF-8, of at most %d bytes", name, (int)size - 1);
    }
    memset(out, 0, size);
    memcpy(out, text, length);
}

Key scenario_check_key(lua_State *lua, int index, const char *name) {
    Key key;
    scenario_check_text(lua, index, name, key.text, sizeof key.text);
    return key;
}

const MapRegion *scenario_find_region(const ScenarioGame *host, const char *name) {
    for (uint32_t i = 0; i < host->regions.count; i++) {
        if (strcmp(host->regions.items[i].name, name) == 0) {
            return &host->regions.items[i];
        }
    }
    return map_find_region(host->game.map, name);
}

static MapRegion check_named_region(lua_State *lua, int index) {
    const ScenarioGame *host = scenario_of(lua);
    const char *name = game_check_string(lua, index, "region");
    const MapRegion *region = scenario_find_region(host, name);
    if (region) {
        return *region;
    }
    Spelling spelling = {.typed = name};
    for (uint32_t i = 0; i < host->regions.count; i++) {
        spelling_offer(&spelling, host->regions.items[i].name);
    }
    for (uint32_t i = 0; i < host->game.map->regions.count; i++) {
        spelling_offer(&spelling, host->game.map->regions.items[i].name);
    }
    game_fail(lua, "there is no region \"%s\"%s", name, spelling.hint);
}

static Fixed check_size(lua_State *lua, int table, const char *name) {
    game_field(lua, table, name);
    Fixed size = game_check_length(lua, -1, name);
    if (size < 0 || size > MAP_MAX_SIZE * METRE) {
        game_fail(lua, "%s must be from 0 to %d m", name, MAP_MAX_SIZE);
    }
    return size;
}

static MapRegion check_shape(lua_State *lua, int table) {
    const Map *map = game_of(lua)->map;
    MapRegion region = {.centre = game_check_point(lua, table)};
    if (!map_contains(map, region.centre)) {
        game_fail(lua, "that is off the map, which is %d by %d m", map->width, map->height);
    }
    game_check_spelling(lua, table, NAMES_OF("width", "round", "radius"));
    if (game_field(lua, table, "width")) {
        region.half.x = check_size(lua, table, "width") / 2;
        region.half.y = check_size(lua, table, "height") / 2;
        region.round = game_field(lua, table, "round") && lua_toboolean(lua, -1);
    } else if (game_field(lua, table, "radius")) {
        region.half.x = region.half.y = check_size(lua, table, "radius");
        region.round = true;
    }
    return region;
}

MapRegion scenario_check_place(lua_State *lua, int index) {
    int top = lua_gettop(lua);
    index = lua_absindex(lua, index);
    if (lua_istable(lua, index) && game_field(lua, index, "region")) {
        index = lua_gettop(lua);
    }
    MapRegion region = lua_type(lua, index) == LUA_TSTRING ? check_named_region(lua, index)
                                                           : check_shape(lua, index);
    lua_settop(lua, top);
    return region;
}

Sieve scenario_check_sieve(lua_State *lua, int index) {
    game_check_options(lua, index);
    game_check_spelling(lua, index,
                        NAMES_OF("player", "type", "team", "structure", "unit", "region"));
    int top = lua_gettop(lua);
    Sieve sieve = SIEVE_ALL;
    sieve.player = game_player_field(lua, index, false);
    sieve.type = game_type_field(lua, index, false);
    if (game_field(lua, index, "team")) {
        sieve.team = scenario_check_team(lua, -1);
    }
    if (game_field(lua, index, "structure")) {
        sieve.structures = lua_toboolean(lua, -1);
        sieve.units = !sieve.structures;
    }
    if (game_field(lua, index, "unit")) {
        sieve.thing = game_check_id(lua, -1);
        sieve.single = true;
    }
    if (game_field(lua, index, "region")) {
        sieve.region = scenario_check_place(lua, -1);
        sieve.bounded = true;
    }
    lua_settop(lua, top);
    return sieve;
}

uint32_t scenario_check_audience(lua_State *lua, int index) {
    const Lineup *lineup = &game_of(lua)->lineup;
    game_check_options(lua, index);
    game_check_spelling(lua, index, NAMES_OF("player", "team"));
    PlayerId only = game_player_field(lua, index, false);
    TeamId team = game_field(lua, index, "team") ? scenario_check_team(lua, -1) : TEAM_NONE;
    lua_pop(lua, 2);
    uint32_t audience = 0;
    for (PlayerId player = 0; player < lineup->player_count; player++) {
        bool meant = (only == PLAYER_NONE || only == player) &&
                     (team == TEAM_NONE || team == lineup->teams[player]);
        audience |= (uint32_t)meant << player;
    }
    return audience;
}
