// Groups and routes. Their users are counted afresh.
#include "shared/sim/store/revive.h"

static bool use_route(World *world, RouteId id) {
    if (id == 0 || id >= world->routes.count || world->routes.items[id].corners.count < 2) {
        return false;
    }
    world->routes.items[id].users++;
    return true;
}

static bool count_uses(World *world, const Entity *entity) {
    for (uint32_t i = 0; i < entity->tasks.count; i++) {
        GroupId id = entity->tasks.items[i].group;
        if (id && id >= world->groups.count) {
            return false;
        }
        if (id) {
            world->groups.items[id].users++;
        }
    }
    const Travel *travel = &entity->travel;
    return !travel->route || (use_route(world, travel->route) && travel->leg > 0 &&
                              travel->leg < world->routes.items[travel->route].corners.count);
}

// How many tasks its members have in it.
static uint32_t count_enlisted(const World *world, GroupId id) {
    const IndexArray *members = &world->groups.items[id].members;
    uint32_t count = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        const Entity *member = entity_by_id(world, members->items[i]);
        for (uint32_t task = 0; member && task < member->tasks.count; task++) {
            count += member->tasks.items[task].group == id;
        }
    }
    return count;
}

static bool revive_group(World *world, GroupId id) {
    const Group *group = &world->groups.items[id];
    if (group->users == 0) {
        array_push(&world->spare_groups, id);
        return true;
    }
    for (uint32_t i = 0; i < MIN(group->route_count, GROUP_ROUTES); i++) {
        if (!use_route(world, group->routes[i])) {
            return false;
        }
    }
    return count_enlisted(world, id) == group->users;
}

bool revive_ways(World *world, Error *error) {
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        if (!count_uses(world, &world->entities[slot])) {
            return error_set(error, "the unit in slot %u has a group or a route that there is not",
                             slot);
        }
    }
    for (GroupId id = 1; id < world->groups.count; id++) {
        if (!revive_group(world, id)) {
            return error_set(error, "group %u has the wrong members or routes", id);
        }
    }
    for (RouteId id = 1; id < world->routes.count; id++) {
        if (world->routes.items[id].users == 0) {
            array_push(&world->spare_routes, id);
        }
    }
    return true;
}
