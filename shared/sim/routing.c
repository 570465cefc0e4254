// The newest request is served first, so that a fresh order never waits behind an army's. Most need
// no search: the line is clear, or another of the group has found a route that passes close by. A
// search that outlasts the tick's budget goes on in the next, and meanwhile its unit drives toward
// the most promising corner so far.
#include "shared/sim/routing.h"

#include "shared/base/macros.h"
#include "shared/sim/detour.h"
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
    CORNER_COST = 100,
    CHANGE_COST = 5000,
    // Far beyond any search on the largest map. A longer one in a save is begun afresh.
    LONGEST_REPLAY = 200000000
};

enum {
    WIDEST_LANES = 24 * METRE,
    PATIENCE = 15 * TICKS_PER_SECOND,
    MOST_URGENCY = 6,
    CHANGES_KEPT = 256 // a way that was last checked before those is sought afresh if it is blocked
};

static void begin_search(World *world, Team *team, const Entity *entity, Vec2 from) {
    Router *router = &team->router;
    const Travel *travel = &entity->travel;
    Vec2 to = travel->alone ? travel->goal : group_by_id(world, travel->group)->goal;

    path_search_begin(router->search, team->ground, (PathRequest){from, to, width_of(entity)});
    router->searching = true;
    router->from = from;
    router->to = to;
    router->stints.count = 0;
    router->epoch = travel->epoch;
    router->ground_version = version_of_ground(team);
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

static void fit_search(PathSearch *search, const Entity *entity) {
    path_search_set_spare(search, width_of(entity) * METRE / 2 - entity->type->radius);
}

static void serve(World *world, Team *team, Entity *entity, int32_t *budget) {
    Travel *travel = &entity->travel;
    const Group *group = group_by_id(world, travel->group);
    *budget -= LINE_COST;
    fit_search(team->router.search, entity);
    bool detour = travel->detour;
    travel->detour = false;
    if (detour && detour_find(world, team, entity, budget)) {
        return;
    }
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

static void note_stint(Team *team, int32_t steps) {
    Router *router = &team->router;
    if (router->stints.count == 0 ||
        array_last(&router->stints).ground_version != version_of_ground(team) ||
        array_last(&router->stints).steps > LONGEST_REPLAY) {
        array_push(&router->stints, (Stint){.ground_version = version_of_ground(team)});
    }
    array_last(&router->stints).steps += steps;
}

static void go_on_searching(World *world, Team *team, Entity *entity, int32_t *budget) {
    Router *router = &team->router;
    Vec2Array *points = &world->scratch.points;
    int32_t before = *budget;
    PathStatus status = path_search_step(router->search, budget);
    router->searching = status == PATH_SEARCHING;
    if (router->searching) {
        note_stint(team, before - *budget);
    }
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

// The budget grows while units are kept waiting.
static int32_t budget_for(const World *world, const Router *router) {
    int32_t urgency = (int32_t)MIN((world->tick - router->idle_at) / PATIENCE + 1, MOST_URGENCY);
    return is_busy_tick(world->tick) ? BUSY_TICK_BUDGET : urgency * TICK_BUDGET;
}

static void work_off_line(World *world, Team *team) {
    Router *router = &team->router;
    for (int32_t budget = budget_for(world, router); budget > 0;) {
        Entity *entity = entity_by_id(world, router->serving);
        if (entity && entity->travel.state == TRAVEL_WAITING) {
            router->searching &= router->epoch == entity->travel.epoch;
            (router->searching ? go_on_searching : serve)(world, team, entity, &budget);
            continue;
        }
        if (entity) {
            entity->travel.queued = false;
        }
        router->searching = false;
        router->serving = router->line.count ? array_pop(&router->line) : 0;
        if (router->serving == 0) {
            router->idle_at = world->tick;
            return;
        }
    }
}

// A search that is under way keeps those since it began, since loading a save does it over again.
static void forget_old_changes(Team *team) {
    if (team->changes.count >= 2 * CHANGES_KEPT) {
        uint32_t count = team->changes.count - CHANGES_KEPT;
        if (team->router.searching) {
            count = MIN(count, team->router.ground_version - team->changes_forgotten);
        }
        array_remove_range(&team->changes, 0, count);
        team->changes_forgotten += count;
    }
}

void routing_step(World *world) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        work_off_line(world, world->playing.items[i]);
        forget_old_changes(world->playing.items[i]);
    }
}

// Winds the team's ground back or forth, from one version to another. False if it cannot have been
// so.
static bool wind(Team *team, uint32_t *version, uint32_t wanted) {
    while (*version != wanted && wanted >= team->changes_forgotten &&
           wanted <= version_of_ground(team)) {
        bool forwards = *version < wanted;
        uint32_t number = forwards ? (*version)++ : --*version;
        GroundChange change = team->changes.items[number - team->changes_forgotten];
        if (change.blocks == forwards) {
            ground_block(team->ground, change.cells);
        } else if (ground_is_covered(team->ground, change.cells)) {
            ground_unblock(team->ground, change.cells);
        } else {
            return false;
        }
    }
    return *version == wanted;
}

static int64_t replay_cost(const Team *team) {
    int64_t cost = 0;
    int64_t version = version_of_ground(team);
    for (uint32_t i = 0; i < team->router.stints.count; i++) {
        Stint stint = team->router.stints.items[i];
        cost += stint.steps + llabs(stint.ground_version - version) * CHANGE_COST;
        version = stint.ground_version;
    }
    return cost;
}

// A search takes the same steps however its budget is cut up, so each stint ends where it did. If
// it ends altogether, the stints were another release's, and the unit is served afresh.
bool routing_resume(World *world, Team *team) {
    Router *router = &team->router;
    const Entity *entity = entity_by_id(world, router->serving);
    router->searching &= entity && entity->travel.state == TRAVEL_WAITING &&
                         router->epoch == entity->travel.epoch &&
                         replay_cost(team) <= LONGEST_REPLAY;
    if (!router->searching) {
        return true;
    }
    fit_search(router->search, entity);
    path_search_begin(router->search, team->ground,
                      (PathRequest){router->from, router->to, width_of(entity)});
    uint32_t version = version_of_ground(team);
    for (uint32_t i = 0; i < router->stints.count && router->searching; i++) {
        Stint stint = router->stints.items[i];
        if (!wind(team, &version, stint.ground_version)) {
            return false;
        }
        router->searching = path_search_step(router->search, &stint.steps) == PATH_SEARCHING;
    }
    return wind(team, &version, version_of_ground(team));
}
