// Takes one unit to a goal, leg by leg. When it gets there, its task is woken.
#pragma once

#include "shared/sim/state.h"

// Sets out at once, straight for the goal, and joins the team's line for a route. With a task, it
// shares the routes of that task's group.
void travel_start(World *world, Entity *entity, Vec2 goal, const Task *task);
// Drives straight at a point until within `reach` of it, with no route and no waking.
void travel_dash(World *world, Entity *entity, Vec2 point, Fixed reach);
void travel_halt(World *world, Entity *entity, BodyMode mode);

// How far it could go straight toward a point.
Fixed travel_clear_length(const World *world, const Entity *entity, Vec2 point);

// Dashes to within `reach` of a point, if the way there is straight and clear.
bool travel_try_dash(World *world, Entity *entity, Vec2 point, Fixed reach);
// Keeps a unit heading for a point that may move, until within `reach`. To be called at each look.
// False while it has got as near as it can, and that is not near enough.
bool travel_approach(World *world, Entity *entity, Vec2 point, Fixed reach, const Task *task);

// An ACTION_LEG.
void travel_step(World *world, Entity *entity);

// For routing. Each of the first two sets a waiting unit on its way, unless it gives false.
bool travel_go_straight(World *world, Entity *entity);
bool travel_join(World *world, Entity *entity, RouteId id);
// On a route that was found for it.
void travel_follow(World *world, Entity *entity, RouteId id);
// The same, with no short cut at the start: that is where the way is barred.
void travel_take_detour(World *world, Entity *entity, RouteId id);
void travel_arrive(World *world, Entity *entity);
// Turns a waiting unit toward a point.
void travel_head_for(World *world, Entity *entity, Vec2 point);

static inline bool travel_is_under_way(const Entity *entity) {
    return entity->travel.state == TRAVEL_WAITING || entity->travel.state == TRAVEL_DRIVING;
}
