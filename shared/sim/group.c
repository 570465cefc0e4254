#include "shared/sim/group.h"

#include "shared/base/macros.h"
#include "shared/sim/route.h"

GroupId group_create(World *world, Vec2 goal, bool needs_formation) {
    GroupId id =
        world->spare_groups.count ? array_pop(&world->spare_groups) : MAX(world->groups.count, 1);
    array_cover(&world->groups, id);
    array_reserve(&world->spare_groups, world->groups.count);
    Group *group = &world->groups.items[id];
    *group = (Group){.goal = goal, .needs_formation = needs_formation, .members = group->members};
    group->members.count = 0;
    return id;
}

void group_join(World *world, GroupId id, const Entity *entity) {
    Group *group = &world->groups.items[id];
    group->users++;
    array_push(&group->members, entity->id);
}

void group_release(World *world, GroupId id) {
    Group *group = group_by_id(world, id);
    if (group && --group->users == 0) {
        for (uint32_t i = 0; i < GROUP_ROUTES; i++) {
            route_release(world, group->routes[i]);
        }
        array_push(&world->spare_groups, id);
    }
}

void group_add_route(World *world, Group *group, RouteId route) {
    RouteId *place = &group->routes[group->route_count++ % GROUP_ROUTES];
    route_retain(world, route);
    route_release(world, *place);
    *place = route;
}
