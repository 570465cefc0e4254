// Finding the units and structures that a player's team knows of.
#include <string.h>

#include "ai/player/player.h"

enum {
    SIDE_OWN = 1,
    SIDE_ALLY = 2,
    SIDE_ENEMY = 4,
    SIDE_ANY = 7,
};

typedef enum Wish {
    WISH_NO,
    WISH_YES,
    WISH_EITHER
} Wish;

typedef struct Filter {
    Player *player;
    PlayerId owner;
    TypeId type;
    unsigned sides;
    Wish armed, structure, barrier;
    int64_t looks; // to be paid for
} Filter;

enum {
    STEPS_PER_QUERY = 50,
    STEPS_PER_LOOK = 2
};

static unsigned read_sides(lua_State *lua) {
    static const char *const names[] = {[SIDE_OWN] = "own",
                                        [SIDE_ALLY] = "ally",
                                        [SIDE_OWN | SIDE_ALLY] = "team",
                                        [SIDE_ENEMY] = "enemy"};
    if (!game_field(lua, 1, "side")) {
        return SIDE_ANY;
    }
    for (unsigned sides = 1; sides < COUNT_OF(names) && lua_isstring(lua, -1); sides++) {
        if (strcmp(lua_tostring(lua, -1), names[sides]) == 0) {
            return sides;
        }
    }
    game_fail(lua, "side must be \"own\", \"ally\", \"team\" or \"enemy\"");
}

static Wish read_wish(lua_State *lua, const char *name) {
    return game_field(lua, 1, name) ? (Wish)lua_toboolean(lua, -1) : WISH_EITHER;
}

static Filter read_filter(lua_State *lua) {
    game_check_options(lua, 1);
    Filter filter = {.player = player_of(lua)};
    filter.owner = game_player_field(lua, 1, false);
    filter.type = game_type_field(lua, 1, false);
    filter.sides = read_sides(lua);
    filter.armed = read_wish(lua, "armed");
    filter.structure = read_wish(lua, "structure");
    filter.barrier = read_wish(lua, "barrier");
    return filter;
}

static unsigned side_of(const View *view, const Thing *thing) {
    if (view_is_enemy(view, thing)) {
        return SIDE_ENEMY;
    }
    return thing->player == view_def(view)->player ? SIDE_OWN : SIDE_ALLY;
}

static bool grants(Wish wish, bool fact) {
    return wish == WISH_EITHER || wish == (Wish)fact;
}

static bool accepts(void *user, SpatialId slot) {
    Filter *filter = user;
    filter->looks++;
    const Thing *thing = view_slot(filter->player->view, slot);
    if (!thing || !(filter->sides & side_of(filter->player->view, thing))) {
        return false;
    }
    const ThingType *type = rules_type(filter->player->game.rules, thing->type);
    return (filter->owner == PLAYER_NONE || filter->owner == thing->player) &&
           (filter->type == TYPE_NONE || filter->type == thing->type) &&
           grants(filter->armed, type->weapon != WEAPON_NONE) &&
           grants(filter->structure, type->structure) && grants(filter->barrier, type->barrier);
}

static SpatialQuery read_query(lua_State *lua, Filter *filter) {
    SpatialQuery query = {.centre = game_check_point(lua, 1), .filter = {accepts, filter}};
    query.radius = game_field(lua, 1, "radius") ? MAX(game_check_length(lua, -1, "radius"), 0)
                                                : 4 * MAP_MAX_SIZE * METRE;
    return query;
}

static int compare_slots(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

// Leaves what the call's filter matches in the player's `slots`, in any order.
static void select_slots(lua_State *lua) {
    Filter filter = read_filter(lua);
    Player *player = filter.player;
    if (game_field(lua, 1, "radius")) {
        SpatialQuery query = read_query(lua, &filter);
        spatial_within(view_spatial(player->view), &query, &player->slots);
    } else {
        player->slots.count = 0;
        for (uint32_t slot = 0; slot < view_slot_count(player->view); slot++) {
            if (accepts(&filter, slot)) {
                array_push(&player->slots, slot);
            }
        }
    }
    sandbox_charge(lua, STEPS_PER_QUERY + filter.looks * STEPS_PER_LOOK);
}

static int give_slots(lua_State *lua) {
    Player *player = player_of(lua);
    array_sort(&player->slots, compare_slots);
    player->game.ids.count = 0;
    for (uint32_t i = 0; i < player->slots.count; i++) {
        array_push(&player->game.ids, view_slot(player->view, player->slots.items[i])->id);
    }
    return game_give_ids(lua);
}

static int call_units(lua_State *lua) {
    select_slots(lua);
    return give_slots(lua);
}

static int call_worth(lua_State *lua) {
    select_slots(lua);
    const Player *player = player_of(lua);
    int64_t worth = 0;
    for (uint32_t i = 0; i < player->slots.count; i++) {
        const Thing *thing = view_slot(player->view, player->slots.items[i]);
        const ThingType *type = rules_type(player->game.rules, thing->type);
        worth += (int64_t)type->cost * thing->hit_points / type->hit_points;
    }
    lua_pushinteger(lua, worth);
    return 1;
}

static int call_nearest(lua_State *lua) {
    Filter filter = read_filter(lua);
    SpatialQuery query = read_query(lua, &filter);
    View *view = filter.player->view;
    SpatialId slot = spatial_nearest(view_spatial(view), &query);
    sandbox_charge(lua, STEPS_PER_QUERY + filter.looks * STEPS_PER_LOOK);
    slot == SPATIAL_NONE ? lua_pushnil(lua) : lua_pushinteger(lua, view_slot(view, slot)->id);
    return 1;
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
    if (thing) {
        spatial_neighbours(view_spatial(player->view), handle_index(thing->id), &player->slots);
    }
    sandbox_charge(lua, STEPS_PER_QUERY);
    return give_slots(lua);
}

static void spread_supply(lua_State *lua, Player *player, Vec2 from) {
    Fixed range = player->game.rules->link_range;
    spatial_within(view_spatial(player->view), &(SpatialQuery){.centre = from, .radius = range},
                   &player->slots);
    sandbox_charge(lua, STEPS_PER_QUERY + (int64_t)player->slots.count);
    for (uint32_t i = 0; i < player->slots.count; i++) {
        uint32_t slot = player->slots.items[i];
        const Thing *thing = view_slot(player->view, slot);
        if (!player->supplied.items[slot] && !view_is_enemy(player->view, thing) &&
            vec2_within(from, thing->position, range)) {
            player->supplied.items[slot] = true;
            array_push(&player->frontier, slot);
        }
    }
}

// Delaunay edges within the link range join just what all pairs within it join.
static void trace_supply(lua_State *lua, Player *player) {
    player->supplied.count = player->frontier.count = 0;
    for (uint32_t slot = 0; slot < view_slot_count(player->view); slot++) {
        const Thing *thing = view_slot(player->view, slot);
        bool source = thing && !view_is_enemy(player->view, thing) &&
                      (thing->flags & THING_FINISHED) &&
                      rules_type(player->game.rules, thing->type)->headquarters;
        array_push(&player->supplied, source);
        if (source) {
            array_push(&player->frontier, slot);
        }
    }
    while (player->frontier.count > 0) {
        spread_supply(lua, player, view_slot(player->view, array_pop(&player->frontier))->position);
    }
    player->supply_is_current = true;
}

static int call_supplied(lua_State *lua) {
    Player *player = player_of(lua);
    const Thing *thing = check_thing(lua);
    if (thing && !player->supply_is_current) {
        trace_supply(lua, player);
    }
    lua_pushboolean(lua, thing && player->supplied.items[handle_index(thing->id)]);
    return 1;
}

void player_add_thing_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"nearest", call_nearest},
        {"neighbours", call_neighbours},
        {"supplied", call_supplied},
        {"unit", call_unit},
        {"units", call_units},
        {"worth", call_worth},
        {NULL, NULL},
    };
    game_add_calls(lua, calls);
}
