// Finding the units and structures that a player's team knows of.
#include "ai/player/filter.h"

enum {
    STEPS_PER_QUERY = 50
};

static int compare_slots(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

static int give_slots(lua_State *lua) {
    Player *player = player_of(lua);
    player->game.ids.count = 0;
    for (uint32_t i = 0; i < player->slots.count; i++) {
        array_push(&player->game.ids, view_slot(player->view, player->slots.items[i])->id);
    }
    return game_give_ids(lua);
}

static int call_units(lua_State *lua) {
    filter_select(lua);
    return give_slots(lua);
}

static int call_nearest(lua_State *lua) {
    const Thing *thing = filter_nearest(lua);
    thing ? lua_pushinteger(lua, thing->id) : lua_pushnil(lua);
    return 1;
}

// Lists the traces with that flag, within the circle that the call may give.
static int give_traces(lua_State *lua, uint16_t flag) {
    const View *view = player_of(lua)->view;
    game_check_options(lua, 1);
    game_check_spelling(lua, 1, NAMES_OF("radius"));
    bool circular = game_field(lua, 1, "radius");
    Fixed radius = circular ? MAX(game_check_length(lua, -1, "radius"), 0) : 0;
    Vec2 centre = circular ? game_check_point(lua, 1) : (Vec2){0};
    sandbox_charge(lua, STEPS_PER_QUERY + view_slot_count(view) / 2);
    lua_newtable(lua);
    for (uint32_t slot = 0, count = 0; slot < view_slot_count(view); slot++) {
        const Thing *thing = view_slot(view, slot);
        if (thing && (thing->flags & flag) &&
            (!circular || vec2_within(centre, thing->position, radius))) {
            game_give_thing(lua, thing);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

static int call_wrecks(lua_State *lua) {
    return give_traces(lua, THING_WRECK);
}

static int call_blips(lua_State *lua) {
    return give_traces(lua, THING_BLIP);
}

static const Thing *check_thing(lua_State *lua) {
    return view_thing(player_of(lua)->view, game_check_id(lua, 1));
}

static int call_unit(lua_State *lua) {
    const Thing *thing = check_thing(lua);
    if (!thing) {
        lua_pushnil(lua);
        return 1;
    }
    return game_give_thing(lua, thing);
}

static int call_neighbours(lua_State *lua) {
    Player *player = player_of(lua);
    const Thing *thing = check_thing(lua);
    player->slots.count = 0;
    if (thing && !thing_is_trace(thing)) {
        spatial_neighbours(view_spatial(player->view), handle_index(thing->id), &player->slots);
    }
    for (uint32_t i = player->slots.count; i-- > 0;) {
        if (thing_is_trace(view_slot(player->view, player->slots.items[i]))) {
            array_remove_swap(&player->slots, i);
        }
    }
    array_sort(&player->slots, compare_slots);
    sandbox_charge(lua, STEPS_PER_QUERY);
    return give_slots(lua);
}

void player_add_thing_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"blips", call_blips}, {"nearest", call_nearest}, {"neighbours", call_neighbours},
        {"unit", call_unit},   {"units", call_units},     {"wrecks", call_wrecks},
        {NULL, NULL},
    };
    game_add_calls(lua, calls);
}
