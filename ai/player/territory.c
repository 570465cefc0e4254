// What a player can work out about territory and supply, its team's or an enemy's.
#include "shared/view/territory.h"

#include "ai/player/player.h"
#include "shared/base/memory.h"

enum {
    STEPS_PER_QUERY = 20,
    STEPS_PER_NODE = 20, // of a survey
    BORDER_SPACING = 24 * METRE,
    LEAST_SPACING = 4 * METRE,
};

// A link of the border.
typedef struct Stretch {
    Vec2 from, to;
    bool supplied;
} Stretch;

// A point on it.
typedef struct Post {
    Vec2 position, outward;
} Post;

struct Surveyor {
    Territory *territories[MAX_TEAMS]; // each is made when it is first asked for

    // Kept only to spare allocations.
    WeakPointArray weak_points;
    CutArray cuts;
    ARRAY(Stretch) border;
    ARRAY(Post) posts;
};

void player_free_territories(Player *player) {
    Surveyor *surveyor = player->surveyor;
    if (!surveyor) {
        return;
    }
    for (int team = 0; team < MAX_TEAMS; team++) {
        territory_destroy(surveyor->territories[team]);
    }
    array_free(&surveyor->weak_points);
    array_free(&surveyor->cuts);
    array_free(&surveyor->border);
    array_free(&surveyor->posts);
    free(surveyor);
}

static Territory *territory_of(lua_State *lua, TeamId team) {
    Player *player = player_of(lua);
    if (!player->surveyor) {
        player->surveyor = NEW(Surveyor);
    }
    Territory **territory = &player->surveyor->territories[team];
    if (!*territory) {
        *territory = territory_create(player->game.rules, player->game.map);
    }
    if (!(player->surveyed >> team & 1)) {
        territory_follow(*territory, player->view, team);
        player->surveyed |= 1U << team;
        sandbox_charge(lua, (int64_t)(*territory)->nodes.count * STEPS_PER_NODE);
    }
    sandbox_charge(lua, STEPS_PER_QUERY);
    return *territory;
}

static Territory *own_territory(lua_State *lua) {
    return territory_of(lua, view_def(player_of(lua)->view)->team);
}

static Territory *check_territory(lua_State *lua, int index) {
    return lua_isnoneornil(lua, index)
               ? own_territory(lua)
               : territory_of(lua,
                              (TeamId)(game_check_integer(lua, index, "team", 1, MAX_TEAMS) - 1));
}

// Either a point, or x and y.
static Vec2 check_place(lua_State *lua) {
    if (lua_type(lua, 1) != LUA_TNUMBER) {
        return game_check_point(lua, 1);
    }
    Fixed x = game_check_length(lua, 1, "x");
    return (Vec2){x, game_check_length(lua, 2, "y")};
}

static int call_supplied(lua_State *lua) {
    const View *view = player_of(lua)->view;
    const Thing *thing = view_thing(view, game_check_id(lua, 1));
    lua_pushboolean(lua, thing && !thing_is_trace(thing) && !view_is_enemy(view, thing) &&
                             territory_supplies(own_territory(lua), thing->position));
    return 1;
}

static int call_supplied_at(lua_State *lua) {
    Player *player = player_of(lua);
    Vec2 point = check_place(lua);
    Territory *territory = own_territory(lua);
    bool on_map = map_contains(player->game.map, point);
    player->slots.count = 0;
    if (on_map) {
        territory_links_from(territory, point, &player->slots);
    }
    sandbox_charge(lua, 10 * STEPS_PER_QUERY);
    lua_pushboolean(lua, on_map && territory_supplies(territory, point));
    lua_pushinteger(lua, player->slots.count);
    return 2;
}

static int call_in_territory(lua_State *lua) {
    Vec2 point = check_place(lua);
    lua_pushboolean(lua, territory_contains(own_territory(lua), point));
    return 1;
}

static int call_territory_area(lua_State *lua) {
    lua_pushinteger(lua, check_territory(lua, 1)->area);
    return 1;
}

static int call_weak_points(lua_State *lua) {
    Territory *territory = check_territory(lua, 1);
    WeakPointArray *points = &player_of(lua)->surveyor->weak_points;
    sandbox_charge(lua, (int64_t)territory->nodes.count * STEPS_PER_NODE);
    territory_find_weak_points(territory, points);
    lua_createtable(lua, (int)points->count, 0);
    for (uint32_t i = 0; i < points->count; i++) {
        const WeakPoint *point = &points->items[i];
        game_give_point(lua, point->position);
        game_set_string(lua, "kind", point->kind == WEAK_NODE ? "node" : "neck");
        game_set_integer(lua, "id", point->id);
        game_set_integer(lua, "extractors", point->extractors);
        game_set_number(lua, "income", territory_loss(game_of(lua)->rules, point->income));
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static void push_node(lua_State *lua, const Node *node) {
    game_give_point(lua, node->position);
    game_set_integer(lua, "id", node->id);
}

static int call_cut_off(lua_State *lua) {
    const Territory *territory = own_territory(lua);
    const Node *nodes = territory->nodes.items;
    CutArray *cuts = &player_of(lua)->surveyor->cuts;
    territory_find_cuts(territory, cuts);
    sandbox_charge(lua, (int64_t)territory->nodes.count * (cuts->count + 1));
    lua_createtable(lua, (int)cuts->count, 0);
    for (uint32_t i = 0; i < cuts->count; i++) {
        const Cut *cut = &cuts->items[i];
        push_node(lua, &nodes[cut->extractor]);
        if (cut->from != cut->extractor) {
            Fixed gap = vec2_distance(nodes[cut->from].position, nodes[cut->extractor].position);
            game_set_number(lua, "gap", fixed_to_metres(gap));
            push_node(lua, &nodes[cut->from]);
            lua_setfield(lua, -2, "from");
            push_node(lua, &nodes[cut->to]);
            lua_setfield(lua, -2, "to");
        }
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int compare_stretches(const void *left, const void *right) {
    const Stretch *a = left, *b = right;
    return vec2_equal(a->from, b->from) ? vec2_compare(a->to, b->to)
                                        : vec2_compare(a->from, b->from);
}

// In order of position, so that the index's history cannot show.
static void list_border(Surveyor *surveyor, const Territory *territory) {
    const Node *nodes = territory->nodes.items;
    surveyor->border.count = 0;
    for (uint32_t i = 0; i < territory->links.count; i++) {
        const Link *link = &territory->links.items[i];
        if (link->kind == LINK_BORDER) {
            array_push(&surveyor->border,
                       (Stretch){nodes[link->a].position, nodes[link->b].position,
                                 nodes[link->a].supplied});
        }
    }
    array_sort(&surveyor->border, compare_stretches);
}

// Whether a post that faces the same way stands within the distance.
static bool is_covered(const Surveyor *surveyor, Post post, Fixed distance) {
    for (uint32_t i = 0; i < surveyor->posts.count; i++) {
        const Post *other = &surveyor->posts.items[i];
        if (vec2_within(other->position, post.position, distance) &&
            vec2_dot(other->outward, post.outward) > 0) {
            return true;
        }
    }
    return false;
}

static void add_posts(lua_State *lua, Surveyor *surveyor, Stretch stretch, Fixed spacing) {
    Vec2 along = vec2_sub(stretch.to, stretch.from);
    double length = sqrt((double)vec2_dot(along, along));
    int32_t count = (int32_t)(length / spacing + 0.5) + (length < spacing / 2.0);
    for (int32_t i = 0; i < count; i++) {
        Post post = {vec2_add(stretch.from, vec2_scale(along, 2 * i + 1, 2 * (int64_t)count)),
                     {along.y, -along.x}};
        sandbox_charge(lua, surveyor->posts.count);
        if (!is_covered(surveyor, post, spacing * 2 / 3)) {
            array_push(&surveyor->posts, post);
            game_give_point(lua, post.position);
            game_set_number(lua, "dx", post.outward.x / length);
            game_set_number(lua, "dy", post.outward.y / length);
            game_set_boolean(lua, "supplied", stretch.supplied);
            lua_rawseti(lua, -2, surveyor->posts.count);
        }
    }
}

static int call_border(lua_State *lua) {
    Fixed spacing = lua_isnoneornil(lua, 1) ? BORDER_SPACING : game_check_length(lua, 1, "spacing");
    const Territory *territory = check_territory(lua, 2);
    Surveyor *surveyor = player_of(lua)->surveyor;
    sandbox_charge(lua, territory->links.count);
    list_border(surveyor, territory);
    surveyor->posts.count = 0;
    lua_newtable(lua);
    for (uint32_t i = 0; i < surveyor->border.count; i++) {
        add_posts(lua, surveyor, surveyor->border.items[i],
                  CLAMP(spacing, LEAST_SPACING, MAP_MAX_SIZE * METRE));
    }
    return 1;
}

void player_add_territory_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"border", call_border},
        {"cut_off", call_cut_off},
        {"in_territory", call_in_territory},
        {"supplied", call_supplied},
        {"supplied_at", call_supplied_at},
        {"territory_area", call_territory_area},
        {"weak_points", call_weak_points},
        {NULL, NULL},
    };
    game_add_calls(lua, calls);
    sandbox_push(lua, SANDBOX_GAME);
    game_set_number(lua, "link_range", fixed_to_metres(game_of(lua)->rules->link_range));
    lua_pop(lua, 1);
}
