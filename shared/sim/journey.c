#include "shared/sim/journey.h"

#include "shared/sim/group.h"
#include "shared/sim/travel.h"

// How far the end of a unit's journey may be from the order's point, and still be that point.
static Fixed goal_tolerance(const World *world, const Task *task) {
    const Group *group = group_by_id(world, task->group);
    return 4 * METRE + (group ? 2 * group->radius : 0);
}

// Sends a unit on by itself, if it stopped short of the point and the way has since opened.
static bool go_further(World *world, Entity *entity, Task *task) {
    Team *team = team_of(world, entity);
    Vec2 best;
    bool further = !entity->type->flies && task->ground_version != version_of_ground(team) &&
                   ground_nearest_reachable(team->ground, width_of(entity),
                                            position_of(world, entity), task->order.point, &best) &&
                   vec2_distance(entity->travel.goal, task->order.point) -
                           vec2_distance(best, task->order.point) >
                       goal_tolerance(world, task);
    if (further) {
        travel_halt(world, entity, BODY_RESTING);
        group_release(world, task->group);
        *task = (Task){.order = task->order,
                       .place = task->order.point,
                       .homeward = task->homeward,
                       .fleeing = task->fleeing,
                       .ground_version = version_of_ground(team)};
    }
    return further;
}

NextStep journey_step(World *world, Entity *entity, Task *task) {
    if (entity->travel.state == TRAVEL_ARRIVED && !go_further(world, entity, task)) {
        return STEP_DONE;
    }
    if (!travel_is_under_way(entity)) {
        travel_start(world, entity, task->place, task);
    }
    return step_keep_looking(world, entity);
}

bool journey_fell_short(const World *world, const Entity *entity, const Task *task) {
    return !entity->type->flies &&
           !vec2_within(entity->travel.goal, task->order.point, goal_tolerance(world, task));
}
