// Units are served in the order that they asked. Most need no search: the line is clear, or another
// of their group has found a route that passes close by. A search that outlasts the tick's budget
// goes on in the next, and meanwhile its unit drives toward the most promising corner so far.
#include "shared/sim/routing.h"

#include "shared/base/macros.h"
#include "shared/sim/formation.h"
#include "shared/sim/group.h"
#include "shared/sim/route.h"
#include "shared/sim/travel.h"

// In steps of the path finder.
enum {
    TICK_BUDGET = 22000,
    BUSY_TICK_BUDGET = 2000,
    LINE_COST = 24,
    PLACE_COST = 12,
    CORNER_COST = 100
};

enum {
    WIDEST_LANES = 24 * METRE
};

static void begin_search(World *world, Team *team, const Entity *entity, Vec2 from) {
    Router *router = &team->router;
    const Travel *travel = &entity->travel;
    Vec2 to = travel->alone ? travel->goal : group_by_id(world, travel->group)->goal;
    path_search_begin(router->search, team->ground, (PathRequest){from, to, width_of(entity)});
    router->searching = true;
    router->epoch = travel->epoch;
    router->ground_version = team->changes.count;
}

static bool join_group_route(World *world, Entity *entity, const Group *group, int32_t *budget) {
    for (uint32_t i = 1; i <= MIN(group->route_count, GROUP_ROUTES); i++) {
        RouteId route = group->routes[(group->route_count - i) % GROUP_ROUTES];
        *budget -= LINE_COST;
        if (travel_join(world, entity, route)) {
            return true;
        }
    }
    return false;
}

static void serve(World *world, Team *team, Entity *entity, int32_t *budget) {
    Travel *travel = &entity->travel;
    const Group *group = group_by_id(world, travel->group);
    *budget -= LINE_COST;
    if (group && group->needs_formation) {
        begin_search(world, team, entity, formation_centre(world, travel->group));
        return;
    }
    if (travel_go_straight(world, entity)) {
        return;
    }
    Vec2 position = position_of(world, entity);
    travel->alone |= !group || vec2_within(position, group->goal, group->radius);
    if (travel->alone || !join_group_route(world, entity, group, budget)) {
        begin_search(world, team, entity, position);
    }
}

static void use_result(World *world, Team *team, Entity *entity, int32_t *budget) {
    const Vec2Array *points = &world->scratch.points;
    Group *group = entity->travel.alone ? NULL : group_by_id(world, entity->travel.group);
    bool forming = group && group->needs_formation;
    if (forming) {
        formation_assign(world, entity->travel.group, points);
        *budget -= (int32_t)group->members.count * PLACE_COST;
    }
    Fixed breadth = group ? MIN(2 * group->radius, WIDEST_LANES) : 0;
    RouteId route = route_create(world, team, width_of(entity), points, breadth);
    *budget -= (int32_t)points->count * CORNER_COST;
    if (group) {
        group_add_route(world, group, route);
    }
    if (!forming) { // that route began at the group's middle, and this unit has yet to be served
        travel_follow(world, entity, route);
    }
    route_release(world, route);
}

static void go_on_searching(World *world, Team *team, Entity *entity, int32_t *budget) {
    Router *router = &team->router;
    Vec2Array *points = &world->scratch.points;
    PathStatus status = path_search_step(router->search, budget);
    router->searching = status == PATH_SEARCHING;
    if (status == PATH_NONE) {
        travel_arrive(world, entity);
        return;
    }
    path_search_route(router->search, points);
    if (status == PATH_FOUND) {
        use_result(world, team, entity, budget);
    } else if (points->count > 1) {
        travel_head_for(world, entity, points->items[1]);
    }
}

static void work_off_line(World *world, Team *team) {
    Router *router = &team->router;
    uint32_t served = 0;
    int32_t budget = is_busy_tick(world->tick) ? BUSY_TICK_BUDGET : TICK_BUDGET;
    while (budget > 0 && served < router->line.count) {
        Entity *entity = entity_by_id(world, router->line.items[served]);
        if (!entity || entity->travel.state != TRAVEL_WAITING) {
            router->searching = false;
            served++;
            if (entity) {
                entity->travel.queued = false;
            }
        } else if (router->searching && router->epoch == entity->travel.epoch) {
            go_on_searching(world, team, entity, &budget);
        } else {
            router->searching = false;
            serve(world, team, entity, &budget);
        }
    }
    array_remove_range(&router->line, 0, served);
}

void routing_step(World *world) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        work_off_line(world, world->playing.items[i]);
    }
}
