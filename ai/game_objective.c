#include "ai/game.h"

static void push_subjects(lua_State *lua, const Standing *standing) {
    lua_Integer count = 0;
    lua_newtable(lua);
    for (int player = 0; player < game_of(lua)->lineup.player_count; player++) {
        if (standing->accounts[player].subject) {
            lua_createtable(lua, 0, 2);
            game_set_integer(lua, "player", player + 1);
            game_set_integer(lua, "id", standing->accounts[player].subject);
            lua_rawseti(lua, -2, ++count);
        }
    }
}

int game_give_objective(lua_State *lua, const Standing *standing, Tick now) {
    Objective objective = standing->objective;
    TeamId defenders = objective_defenders(objective, &game_of(lua)->lineup);
    lua_newtable(lua);
    game_set_string(lua, "kind", objective_kind_name(objective.kind));
    if (objective.limit) {
        game_give_time(lua, objective.limit - MIN(now, objective.limit));
        lua_setfield(lua, -2, "seconds_left");
    }
    if (defenders != TEAM_NONE) {
        game_set_integer(lua, "defenders", defenders + 1);
    }
    push_subjects(lua, standing);
    lua_setfield(lua, -2, "subjects");
    return 1;
}
