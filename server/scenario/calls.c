// The calls about the match as a whole: its clock, regions, players and end.
#include "server/scenario/calls.h"

#include <string.h>

static int call_time(lua_State *lua) {
    return game_give_time(lua, world_tick(world_of(lua)));
}

static int call_region(lua_State *lua) {
    MapRegion region = scenario_check_place(lua, 1);
    game_give_point(lua, region.centre);
    game_set_number(lua, "width", fixed_to_metres(2 * region.half.x));
    game_set_number(lua, "height", fixed_to_metres(2 * region.half.y));
    game_set_boolean(lua, "round", region.round);
    return 1;
}

static int call_add_region(lua_State *lua) {
    ScenarioGame *host = scenario_of(lua);
    Key name = scenario_check_key(lua, 1, "the name");
    MapRegion region = scenario_check_place(lua, 2);
    memcpy(region.name, name.text, sizeof region.name);
    if (scenario_find_region(host, name.text)) {
        game_fail(lua, "there is a region \"%s\" already", name.text);
    }
    if (host->regions.count == MAP_MAX_REGIONS) {
        game_fail(lua, "a script can add at most %d regions", MAP_MAX_REGIONS);
    }
    array_push(&host->regions, region);
    return 0;
}

static int call_money(lua_State *lua) {
    lua_pushinteger(lua, director_money(world_of(lua), game_check_player(lua, 1)));
    return 1;
}

static int call_set_money(lua_State *lua) {
    PlayerId player = game_check_player(lua, 1);
    lua_Integer money = game_check_integer(lua, 2, "money", 0, SCENARIO_MAX_MONEY);
    director_set_money(world_of(lua), player, (int32_t)money);
    return 0;
}

static Account check_account(lua_State *lua) {
    return world_standing(world_of(lua), TEAM_ALL).accounts[game_check_player(lua, 1)];
}

static int call_income(lua_State *lua) {
    Account account = check_account(lua);
    lua_pushnumber(lua, account.income / tick_to_seconds(INCOME_PERIOD));
    lua_pushnumber(lua, account.spending / tick_to_seconds(INCOME_PERIOD));
    return 2;
}

static int call_defeated(lua_State *lua) {
    lua_pushboolean(lua, check_account(lua).defeated);
    return 1;
}

static int call_defeat(lua_State *lua) {
    sandbox_charge(lua, director_slots(world_of(lua)));
    world_resign(world_of(lua), game_check_player(lua, 1));
    return 0;
}

// The second argument is a type, a list of types, or nil for all.
static int set_locks(lua_State *lua, bool locked) {
    PlayerId player = game_check_player(lua, 1);
    Bulletin *bulletin = &scenario_of(lua)->boards[player].bulletin;
    TypeSet set = bulletin->locked;
    if (lua_isnil(lua, 2)) {
        for (TypeId type = 0; type < game_of(lua)->rules->types.count; type++) {
            type_set_put(&set, type, locked);
        }
    } else if (lua_istable(lua, 2)) {
        for (lua_Integer i = 1; lua_rawgeti(lua, 2, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
            sandbox_charge(lua, STEPS_PER_CHANGE);
            type_set_put(&set, game_check_type(lua, -1), locked);
        }
    } else {
        type_set_put(&set, game_check_type(lua, 2), locked);
    }
    bulletin->edition += memcmp(&set, &bulletin->locked, sizeof set) != 0;
    bulletin->locked = set;
    director_lock(world_of(lua), player, &set);
    return 0;
}

static int call_lock(lua_State *lua) {
    return set_locks(lua, true);
}

static int call_unlock(lua_State *lua) {
    return set_locks(lua, false);
}

static int call_objective(lua_State *lua) {
    Standing standing = world_standing(world_of(lua), TEAM_ALL);
    return game_give_objective(lua, &standing, world_tick(world_of(lua)));
}

static int call_set_subject(lua_State *lua) {
    director_set_subject(world_of(lua), game_check_id(lua, 1));
    return 0;
}

// The first verdict stands.
static int call_finish(lua_State *lua) {
    director_finish(world_of(lua), lua_isnil(lua, 1) ? TEAM_NONE : scenario_check_team(lua, 1));
    return 0;
}

void scenario_add_match_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"add_region", call_add_region},
        {"defeat", call_defeat},
        {"defeated", call_defeated},
        {"finish", call_finish},
        {"income", call_income},
        {"lock", call_lock},
        {"money", call_money},
        {"objective", call_objective},
        {"region", call_region},
        {"set_money", call_set_money},
        {"set_subject", call_set_subject},
        {"time", call_time},
        {"unlock", call_unlock},
        {NULL, NULL},
    };
    game_add_calls(lua, calls);
}
