// Searches leave units out, as most soon move. Only for one that has been kept waiting are those
// who stand round it made into walls, and only for the length of one short search.
#include "shared/sim/detour.h"

#include "shared/sim/knowledge.h"
#include "shared/sim/ranking.h"
#include "shared/sim/route.h"
#include "shared/sim/travel.h"

enum {
    CLOSE_BY = 3 * METRE,
    LOOK_ROUND = 30 * METRE,
    MOST_BLOCKERS = 40
};

// In steps of the path finder.
enum {
    LOOK_COST = 2000,
    BLOCK_COST = 2500,
    LONGEST_SEARCH = 20000
};

typedef struct Onlooker {
    const World *world;
    const Team *team;
} Onlooker;

static bool stands_fast(void *user, SpatialId slot) {
    const Onlooker *onlooker = user;
    const Body *body = &onlooker->world->bodies[slot];
    bool fast = body->mode == BODY_BRACED ||
                (body->mode == BODY_RESTING && body->team != onlooker->team->id);
    return fast && knowledge_id(onlooker->team, &onlooker->world->entities[slot]);
}

// The slots of those that it sees standing fast, within a distance of its rim.
static IndexArray *find_standing(World *world, const Entity *entity, Fixed distance) {
    SpatialFilter filter = {stands_fast, &(Onlooker){world, team_of(world, entity)}};
    spatial_within_of(world->spatial, slot_of(entity), entity->type->radius + distance, filter,
                      &world->scratch.found);
    return &world->scratch.found;
}

bool detour_could_help(World *world, const Entity *entity) {
    return find_standing(world, entity, CLOSE_BY)->count > 0;
}

static uint32_t find_blockers(World *world, const Entity *entity, CellRect *out) {
    IndexArray *near = find_standing(world, entity, LOOK_ROUND);
    if (near->count > MOST_BLOCKERS) {
        return 0; // so many are a battle, and not a plug
    }
    ranking_sort_slots(world, near);
    for (uint32_t i = 0; i < near->count; i++) {
        out[i] = cell_rect_around(world->positions[near->items[i]],
                                  world->bodies[near->items[i]].radius / 2);
    }
    return near->count;
}

bool detour_find(World *world, Team *team, Entity *entity, int32_t *budget) {
    CellRect blockers[MOST_BLOCKERS];
    uint32_t count = find_blockers(world, entity, blockers);
    *budget -= LOOK_COST + (int32_t)count * BLOCK_COST;
    if (count == 0) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        ground_block(team->ground, blockers[i]);
    }
    PathSearch *search = team->router.search;
    int32_t steps = LONGEST_SEARCH;
    path_search_begin(
        search, team->ground,
        (PathRequest){position_of(world, entity), entity->travel.goal, width_of(entity)});
    bool found = path_search_step(search, &steps) == PATH_FOUND;
    *budget -= LONGEST_SEARCH - steps;
    Vec2Array *points = &world->scratch.points;
    path_search_route(search, points);
    for (uint32_t i = 0; i < count; i++) {
        ground_unblock(team->ground, blockers[i]);
    }
    if (!found || points->count < 3 ||
        !vec2_within(array_last(points), entity->travel.goal, METRE)) {
        return false;
    }
    team->router.ground_version = version_of_ground(team);
    RouteId route = route_create(world, team, width_of(entity), points, 0);
    travel_take_detour(world, entity, route);
    route_release(world, route);
    return true;
}
