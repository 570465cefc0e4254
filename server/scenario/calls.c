#include "server/scenario/calls.h"

#include "shared/sim/director.h"

enum {
    STEPS_PER_CHANGE = 100
};

static World *world_of(lua_State *lua) {
    return ((ScenarioGame *)sandbox_host(lua))->world;
}

static int call_spawn(lua_State *lua) {
    game_check_options(lua, 1);
    PlayerId player = game_player_field(lua, 1, true);
    TypeId type = game_type_field(lua, 1, true);
    Vec2 position = game_check_point(lua, 1);
    sandbox_charge(lua, STEPS_PER_CHANGE);
    Error error;
    ThingId id = director_spawn(world_of(lua), player, type, position, &error);
    if (!id) {
        game_fail(lua, "%s", error.message);
    }
    lua_pushinteger(lua, id);
    return 1;
}

static int call_order(lua_State *lua) {
    Command command = game_check_command(lua);
    sandbox_charge(lua, STEPS_PER_CHANGE);
    return game_give_refusal(lua, director_command(world_of(lua), &command));
}

static int call_unit(lua_State *lua) {
    Thing thing;
    if (!director_thing(world_of(lua), game_check_id(lua, 1), &thing)) {
        lua_pushnil(lua);
        return 1;
    }
    return game_give_thing(lua, &thing);
}

static int call_units(lua_State *lua) {
    game_check_options(lua, 1);
    PlayerId player = game_player_field(lua, 1, false);
    TypeId type = game_type_field(lua, 1, false);
    director_things(world_of(lua), player, type, &game_of(lua)->ids);
    return game_give_ids(lua);
}

static int call_neighbours(lua_State *lua) {
    director_neighbours(world_of(lua), game_check_id(lua, 1), &game_of(lua)->ids);
    return game_give_ids(lua);
}

static int call_supplied(lua_State *lua) {
    lua_pushboolean(lua, director_supplied(world_of(lua), game_check_id(lua, 1)));
    return 1;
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

static int call_time(lua_State *lua) {
    return game_give_time(lua, world_tick(world_of(lua)));
}

static TeamId check_team(lua_State *lua, int index) {
    const Lineup *lineup = &game_of(lua)->lineup;
    TeamId team = (TeamId)(game_check_integer(lua, index, "team", 1, MAX_TEAMS) - 1);
    for (int player = 0; player < lineup->player_count; player++) {
        if (lineup->teams[player] == team) {
            return team;
        }
    }
    game_fail(lua, "nobody is on team %d", team + 1);
}

// The first verdict stands.
static int call_finish(lua_State *lua) {
    TeamId winner = lua_isnoneornil(lua, 1) ? TEAM_NONE : check_team(lua, 1);
    if (!world_is_over(world_of(lua))) {
        director_finish(world_of(lua), winner);
    }
    return 0;
}

void scenario_add_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"finish", call_finish},
        {"money", call_money},
        {"neighbours", call_neighbours},
        {"order", call_order},
        {"set_money", call_set_money},
        {"spawn", call_spawn},
        {"supplied", call_supplied},
        {"time", call_time},
        {"unit", call_unit},
        {"units", call_units},
        {NULL, NULL},
    };
    game_add_calls(lua, calls);
}
