// What a player can tell of the ground: what is in sight, the way to a place, and where to build.
#include "ai/player/player.h"
#include "shared/view/placement.h"

enum {
    STEPS_PER_QUERY = 200,
    SEARCH_SLICE = 10000,
    SITE_SPACING = 2 * METRE,
    DEFAULT_SITE_RADIUS = 40 * METRE,
    DEPOSIT_RADIUS = 2 * METRE, // kept free for an extractor
};

static void draw_fog(Player *player) {
    if (!player->sight) {
        player->sight = sight_create(player->game.map);
    }
    for (uint32_t slot = 0; slot < view_slot_count(player->view); slot++) {
        const Thing *thing = view_slot(player->view, slot);
        if (thing && !thing_is_trace(thing) && !view_is_enemy(player->view, thing)) {
            sight_add_thing(player->sight, rules_type(player->game.rules, thing->type),
                            thing->flags & THING_FINISHED, thing->position);
        }
    }
    sight_finish(player->sight, &player->fog);
    player->fog_is_current = true;
}

static int call_sees(lua_State *lua) {
    Player *player = player_of(lua);
    Vec2 point = game_check_point(lua, 1);
    if (!player->fog_is_current) {
        draw_fog(player);
    }
    lua_pushboolean(lua, sight_mask_sees(&player->fog, point));
    return 1;
}

static Vec2 check_map_point(lua_State *lua, int index) {
    Vec2 point = game_check_point(lua, index);
    Vec2 extent = map_extent(game_of(lua)->map);
    return (Vec2){CLAMP(point.x, 0, extent.x - 1), CLAMP(point.y, 0, extent.y - 1)};
}

// The arguments (type, from, to). One that flies has no width, and goes straight.
static PathRequest check_journey(lua_State *lua) {
    const ThingType *type = rules_type(game_of(lua)->rules, game_check_type(lua, 1));
    if (type->structure) {
        game_fail(lua, "a %s does not move", type->name);
    }
    PathRequest request = {.width = type->flies ? 0 : ground_width_for(type->radius)};
    request.from = check_map_point(lua, 2);
    request.to = check_map_point(lua, 3);
    sandbox_charge(lua, STEPS_PER_QUERY);
    return request;
}

static int call_reach(lua_State *lua) {
    PathRequest request = check_journey(lua);
    Vec2 end = request.width ? request.from : request.to;
    if (request.width) {
        ground_nearest_reachable(view_ground(player_of(lua)->view), request.width, request.from,
                                 request.to, &end);
    }
    return game_give_point(lua, end);
}

// Leaves it in the player's `route`.
static void find_route(lua_State *lua, Ground *ground, PathRequest request) {
    Player *player = player_of(lua);
    player->route.count = 0;
    if (!request.width) {
        array_push(&player->route, request.from);
        array_push(&player->route, request.to);
        return;
    }
    path_search_begin(player->search, ground, request);
    PathStatus status = PATH_SEARCHING;
    while (status == PATH_SEARCHING) {
        int32_t budget = SEARCH_SLICE;
        status = path_search_step(player->search, &budget);
        sandbox_charge(lua, SEARCH_SLICE - budget);
    }
    if (status == PATH_FOUND) {
        path_search_route(player->search, &player->route);
    } else {
        array_push(&player->route, request.from);
    }
}

static int call_route(lua_State *lua) {
    Player *player = player_of(lua);
    find_route(lua, view_ground(player->view), check_journey(lua));
    const Vec2 *corners = player->route.items;
    double length = 0;
    lua_createtable(lua, (int)player->route.count, 0);
    for (uint32_t i = 0; i < player->route.count; i++) {
        length += i > 0 ? fixed_to_metres(vec2_distance(corners[i - 1], corners[i])) : 0;
        game_give_point(lua, corners[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_pushnumber(lua, length);
    return 2;
}

// How far along a leg it passes a point; negative unless that is within `margin` each way.
static Fixed meeting(Vec2 from, Vec2 to, Vec2 centre, Fixed margin) {
    Vec2 way = vec2_sub(to, from);
    Fixed length = MAX(vec2_distance(from, to), 1);
    Fixed along = (Fixed)CLAMP(vec2_dot(vec2_sub(centre, from), way) / length, 0, length);
    Vec2 gap = vec2_sub(centre, vec2_add(from, vec2_scale(way, along, length)));
    return MAX(abs(gap.x), abs(gap.y)) < margin ? along : -1;
}

static const Thing *first_in_the_way(const Player *player, Vec2 from, Vec2 to, Fixed half_width) {
    const Thing *first = NULL;
    Fixed least = INT32_MAX;
    for (uint32_t slot = 0; slot < view_slot_count(player->view); slot++) {
        const Thing *thing = view_slot(player->view, slot);
        const ThingType *type = thing ? rules_type(player->game.rules, thing->type) : NULL;
        if (type && type->structure && view_is_enemy(player->view, thing)) {
            Fixed along = meeting(from, to, thing->position, type->radius + half_width);
            if (along >= 0 && along < least) {
                first = thing;
                least = along;
            }
        }
    }
    return first;
}

static int call_obstacle(lua_State *lua) {
    Player *player = player_of(lua);
    PathRequest request = check_journey(lua);
    if (!player->bare_ground) {
        player->bare_ground = ground_create(view_terrain(player->view));
    }
    find_route(lua, player->bare_ground, request);
    const Vec2 *corners = player->route.items;
    const Thing *thing = NULL;
    for (uint32_t i = 1; request.width && i < player->route.count && !thing; i++) {
        sandbox_charge(lua, view_slot_count(player->view));
        thing = first_in_the_way(player, corners[i - 1], corners[i], request.width * METRE / 2);
    }
    thing ? lua_pushinteger(lua, thing->id) : lua_pushnil(lua);
    return 1;
}

static const ThingType *check_structure(lua_State *lua) {
    game_check_options(lua, 1);
    const ThingType *type = rules_type(game_of(lua)->rules, game_type_field(lua, 1, true));
    if (!type->structure) {
        game_fail(lua, "a %s is not a structure", type->name);
    }
    sandbox_charge(lua, STEPS_PER_QUERY);
    return type;
}

static int call_can_build(lua_State *lua) {
    Player *player = player_of(lua);
    const ThingType *type = check_structure(lua);
    Vec2 site = placement_snap(player->game.map, type, check_map_point(lua, 1));
    return game_give_refusal(
        lua, placement_check(player->game.map, view_ground(player->view), type, site));
}

static void reserve_for(Player *player, const Order *order) {
    if (order->kind == ORDER_BUILD) {
        const ThingType *type = rules_type(player->game.rules, order->type);
        array_push(&player->reserved, placement_cells(type, order->point));
    }
}

// Lists the ground that is free but spoken for: deposits, and what the team has orders to build.
static void list_reserved(Player *player) {
    const Vec2Array *deposits = &player->game.map->deposits;
    player->reserved.count = 0;
    for (uint32_t i = 0; i < deposits->count; i++) {
        array_push(&player->reserved, cell_rect_around(deposits->items[i], DEPOSIT_RADIUS));
    }
    for (uint32_t slot = 0; slot < view_slot_count(player->view); slot++) {
        const Thing *thing = view_slot(player->view, slot);
        for (uint32_t i = 0; thing && i < thing->order_count; i++) {
            reserve_for(player, &view_orders(player->view, thing)[i]);
        }
    }
    for (uint32_t i = 0; i < player->commands->commands.count; i++) {
        Command command = command_list_at(player->commands, i);
        reserve_for(player, &command.order);
    }
}

static bool is_clear(lua_State *lua, Player *player, CellRect rect) {
    sandbox_charge(lua, 1 + (int64_t)player->reserved.count / 4);
    for (uint32_t i = 0; i < player->reserved.count; i++) {
        CellRect other = player->reserved.items[i];
        if (rect.left < other.right && other.left < rect.right && rect.top < other.bottom &&
            other.top < rect.bottom) {
            return false;
        }
    }
    const Ground *ground = view_ground(player->view);
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        sandbox_charge(lua, (rect.right - rect.left) / 4);
        for (int32_t x = rect.left; x < rect.right; x++) {
            if (ground_is_blocked(ground, x, y)) {
                return false;
            }
        }
    }
    return true;
}

// A structure with a free lane all round it cuts no way for a unit that fits the lane. Sites are
// tried in growing squares, and the nearest one so far spares looking at any beyond it.
static int call_site(lua_State *lua) {
    Player *player = player_of(lua);
    const Map *map = player->game.map;
    const ThingType *type = check_structure(lua);
    game_check_spelling(lua, 1, NAMES_OF("radius", "lane"));
    Vec2 centre = check_map_point(lua, 1);
    Fixed limit =
        game_field(lua, 1, "radius") ? game_check_length(lua, -1, "radius") : DEFAULT_SITE_RADIUS;
    Fixed lane = game_field(lua, 1, "lane") ? MAX(game_check_length(lua, -1, "lane"), 0)
                                            : GROUND_MAX_WIDTH * METRE;
    list_reserved(player);
    sandbox_charge(lua, view_slot_count(player->view));

    Ground *ground = view_ground(player->view);
    Width width =
        (Width)__builtin_ctz(placement_widths(player->game.rules) | 1U << GROUND_MAX_WIDTH);
    uint32_t region = ground_region(ground, width, centre);
    lua_pushnil(lua);
    for (Fixed ring = 0; ring <= limit; ring += SITE_SPACING) {
        sandbox_charge(lua, 8 * ring / SITE_SPACING);
        for (Fixed y = -ring; y <= ring; y += SITE_SPACING) {
            for (Fixed x = -ring; x <= ring; x += abs(y) == ring ? SITE_SPACING : 2 * ring) {
                Vec2 site = placement_snap(map, type, vec2_add(centre, (Vec2){x, y}));
                if (vec2_within(centre, site, limit) &&
                    is_clear(lua, player, cell_rect_around(site, type->radius + lane)) &&
                    ground_region(ground, width, site) == region) {
                    limit = vec2_distance(centre, site) - 1;
                    lua_pop(lua, 1);
                    game_give_point(lua, site);
                }
            }
        }
    }
    return 1;
}

void player_add_ground_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"can_build", call_can_build},
        {"obstacle", call_obstacle},
        {"reach", call_reach},
        {"route", call_route},
        {"sees", call_sees},
        {"site", call_site},
        {NULL, NULL},
    };
    game_add_calls(lua, calls);
}
