// Searches leave units out, as most soon move. Only for one that has been kept waiting are those
// who stand round it made into walls, and only for the length of one short search.
#include "shared/sim/detour.h"

#include "shared/sim/knowledge.h"
#include "shared/sim/ranking.h"
#include "shared/sim/route.h"
#include "shared/sim/travel.h"

enum {
    LOOK_ROUND = 30 * METRE,
    MOST_BLOCKERS = 40
};

// In steps of the path finder.
enum {
    LOOK_COST = 100,
    BLOCK_COST = 2500,
    LONGEST_SEARCH = 20000
};

// The cells of those that it sees standing fast.
static uint32_t find_blockers(World *world, const Team *team, const Entity *entity, CellRect *out) {
    IndexArray *near = &world->scratch.found;
    spatial_within_of(world->spatial, slot_of(entity), entity->type->radius + LOOK_ROUND,
                      (SpatialFilter){0}, near);
    uint32_t count = 0;
    for (uint32_t i = 0; i < near->count; i++) {
        const Body *body = &world->bodies[near->items[i]];
        bool fast =
            body->mode == BODY_BRACED || (body->mode == BODY_RESTING && body->team != team->id);
        if (fast && knowledge_id(team, &world->entities[near->items[i]])) {
            near->items[count++] = near->items[i];
        }
    }
    near->count = count <= MOST_BLOCKERS ? count : 0; // so many are a battle, and not a plug
    ranking_sort_slots(world, near);
    for (uint32_t i = 0; i < near->count; i++) {
        out[i] = cell_rect_around(world->positions[near->items[i]],
                                  world->bodies[near->items[i]].radius / 2);
    }
    return near->count;
}

bool detour_find(World *world, Team *team, Entity *entity, int32_t *budget) {
    CellRect blockers[MOST_BLOCKERS];
    uint32_t count = find_blockers(world, team, entity, blockers);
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
    team->router.ground_version = team->changes.count;
    RouteId route = route_create(world, team, width_of(entity), points, 0);
    travel_take_detour(world, entity, route);
    route_release(world, route);
    return true;
}
