// Units that go together. A group is freed when the last task that names it is dropped.
#pragma once

#include "shared/sim/state.h"

// With no member yet. Pointers to other groups do not last through this.
GroupId group_create(World *world, Vec2 goal, bool needs_formation);
void group_join(World *world, GroupId id, const Entity *entity);
// Takes 0.
void group_release(World *world, GroupId id);

// Offers a route to the goal to every member.
void group_add_route(World *world, Group *group, RouteId route);

// NULL for 0.
static inline Group *group_by_id(const World *world, GroupId id) {
    return id ? &world->groups.items[id] : NULL;
}
