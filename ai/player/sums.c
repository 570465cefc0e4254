// Sums over many things, which would be slow in Lua.
#include "ai/player/filter.h"

enum {
    STEPS_PER_THING = 2,
    DEFAULT_CLUSTER_SPAN = 24 * METRE,
};

static const Thing *selected(const Player *player, uint32_t i) {
    return view_slot(player->view, player->slots.items[i]);
}

static const ThingType *type_of(const Player *player, const Thing *thing) {
    return rules_type(player->game.rules, thing->type);
}

static void tally_add(Tally *tally, const Player *player, const Thing *thing) {
    const ThingType *type = type_of(player, thing);
    const Weapon *weapon = rules_weapon_of(player->game.rules, type);
    int64_t worth = (int64_t)type->cost * thing->hit_points / type->hit_points;
    tally->count++;
    tally->x += thing->position.x;
    tally->y += thing->position.y;
    tally->worth += worth;
    tally->flying += type->flies ? worth : 0;
    tally->anti_air += weapon && weapon_reaches(weapon, true) ? worth : 0;
    tally->anti_ground += weapon && weapon_reaches(weapon, false) ? worth : 0;
}

static Vec2 tally_centre(const Tally *tally) {
    return (Vec2){(Fixed)(tally->x / tally->count), (Fixed)(tally->y / tally->count)};
}

static Tally tally_selection(lua_State *lua) {
    filter_select(lua);
    const Player *player = player_of(lua);
    Tally tally = {0};
    for (uint32_t i = 0; i < player->slots.count; i++) {
        tally_add(&tally, player, selected(player, i));
    }
    sandbox_charge(lua, (int64_t)tally.count * STEPS_PER_THING);
    return tally;
}

static void push_tally(lua_State *lua, const Tally *tally) {
    lua_createtable(lua, 0, 8);
    game_set_position(lua, tally_centre(tally));
    game_set_integer(lua, "count", tally->count);
    game_set_integer(lua, "worth", tally->worth);
    game_set_integer(lua, "flying", tally->flying);
    game_set_integer(lua, "anti_air", tally->anti_air);
    game_set_integer(lua, "anti_ground", tally->anti_ground);
}

static int call_worth(lua_State *lua) {
    lua_pushinteger(lua, tally_selection(lua).worth);
    return 1;
}

static const Thing *nearest_selected(const Player *player, Vec2 point) {
    const Thing *nearest = selected(player, 0);
    for (uint32_t i = 1; i < player->slots.count; i++) {
        if (vec2_distance_squared(selected(player, i)->position, point) <
            vec2_distance_squared(nearest->position, point)) {
            nearest = selected(player, i);
        }
    }
    return nearest;
}

static int call_force(lua_State *lua) {
    Tally tally = tally_selection(lua);
    if (tally.count == 0) {
        lua_pushnil(lua);
        return 1;
    }
    push_tally(lua, &tally);
    game_set_integer(lua, "leader", nearest_selected(player_of(lua), tally_centre(&tally))->id);
    return 1;
}

// The first whose founder is within the span, or else a new one.
static Tally *cluster_for(Player *player, Vec2 position, Fixed span) {
    for (uint32_t i = 0; i < player->clusters.count; i++) {
        if (vec2_within(player->clusters.items[i].founder, position, span)) {
            return &player->clusters.items[i];
        }
    }
    array_push(&player->clusters, (Tally){.founder = position});
    return &array_last(&player->clusters);
}

static int call_forces(lua_State *lua) {
    Player *player = player_of(lua);
    Fixed span = lua_isnil(lua, 2) ? DEFAULT_CLUSTER_SPAN : game_check_length(lua, 2, "span");
    filter_select(lua);
    player->clusters.count = 0;
    for (uint32_t i = 0; i < player->slots.count; i++) {
        const Thing *thing = selected(player, i);
        tally_add(cluster_for(player, thing->position, MAX(span, 0)), player, thing);
        sandbox_charge(lua, STEPS_PER_THING + player->clusters.count / 8);
    }
    lua_createtable(lua, (int)player->clusters.count, 0);
    for (uint32_t i = 0; i < player->clusters.count; i++) {
        push_tally(lua, &player->clusters.items[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int call_census(lua_State *lua) {
    filter_select(lua);
    const Player *player = player_of(lua);
    const Rules *rules = player->game.rules;
    uint32_t counts[RULES_MAX_TYPES] = {0};
    for (uint32_t i = 0; i < player->slots.count; i++) {
        counts[selected(player, i)->type]++;
    }
    sandbox_charge(lua, (int64_t)player->slots.count + rules->types.count);
    lua_newtable(lua);
    for (uint32_t type = 0; type < rules->types.count; type++) {
        if (counts[type] > 0) {
            game_set_integer(lua, rules->types.items[type].name, counts[type]);
        }
    }
    return 1;
}

void player_add_sum_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"census", call_census}, {"force", call_force}, {"forces", call_forces},
        {"worth", call_worth},   {NULL, NULL},
    };
    game_add_calls(lua, calls);
}
