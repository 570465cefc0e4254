// The world's invariants.
#include "shared/sim/knowledge.h"
#include "shared/sim/walls.h"

static bool check_entity(const World *world, const Entity *entity, Error *error) {
    const Team *team = team_of(world, entity);
    Vec2 position = position_of(world, entity);
    const Travel *travel = &entity->travel;
    if (entity->hit_points <= 0 || entity->hit_points > entity->type->hit_points) {
        return error_set(error, "has %d hit points", entity->hit_points);
    }
    if (!map_contains(world->def.map, position) ||
        (!entity->type->structure && !entity->type->flies &&
         !walls_fit(world->ground, entity->type->radius, position))) {
        return error_set(error, "is inside a wall");
    }
    if (!spatial_contains(index_of(world, layer_of(entity)), slot_of(entity)) ||
        !spatial_contains(team->layers[layer_of(entity)], slot_of(entity))) {
        return error_set(error, "is missing from an index");
    }
    if (knowledge_entity(world, team, knowledge_id(team, entity)) != entity) {
        return error_set(error, "is unknown to its own team");
    }
    if (travel->group &&
        (entity->tasks.count == 0 || entity->tasks.items[0].group != travel->group)) {
        return error_set(error, "travels with a group that it has left");
    }
    return travel->state != TRAVEL_WAITING || travel->queued ||
           error_set(error, "waits for a route that it has not asked for");
}

// Every group and route must count exactly those who use it.
static bool check_users(const World *world, Error *error) {
    int64_t groups = 0;
    int64_t routes = 0;
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        const Entity *entity = &world->entities[slot];
        routes += entity->travel.route != 0;
        for (uint32_t i = 0; i < entity->tasks.count; i++) {
            groups += entity->tasks.items[i].group != 0;
        }
    }
    for (uint32_t id = 0; id < world->groups.count; id++) {
        const Group *group = &world->groups.items[id];
        groups -= group->users;
        for (uint32_t i = 0; group->users > 0 && i < GROUP_ROUTES; i++) {
            routes += group->routes[i] != 0;
        }
    }
    for (uint32_t id = 0; id < world->routes.count; id++) {
        routes -= world->routes.items[id].users;
    }
    return (groups == 0 && routes == 0) ||
           error_set(error, "a group or a route has miscounted its users");
}

// What a team sees now must be there.
static bool check_knowledge(const World *world, Error *error) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        const Team *team = world->playing.items[i];
        for (uint32_t index = 0; index < team->known.count; index++) {
            const Known *known = &team->known.items[index];
            if (known->as != KNOWN_NOTHING && !known->remembered &&
                (knowledge_name(world, team, known->entity) != team->ids.live.items[index] ||
                 !entity_by_id(world, known->entity) != (known->as == KNOWN_WRECK))) {
                return error_set(error, "tick %u: team %d sees what is not there", world->tick,
                                 team->id + 1);
            }
        }
    }
    return true;
}

bool world_validate(World *world, Error *error) {
    uint32_t count = 0;
    uint32_t wrecks = 0;
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        const Entity *entity = &world->entities[slot];
        count += entity->id != 0;
        wrecks += world->wrecks[slot].id != 0;
        if (!entity->id && world->bodies[slot].mode != BODY_NONE) {
            return error_set(error, "tick %u: slot %u has a body and no entity", world->tick, slot);
        }
        if (entity->id && !check_entity(world, entity, error)) {
            Vec2 position = world->positions[slot];
            return error_wrap(error, "tick %u: the %s at %.2f, %.2f", world->tick,
                              entity->type->name, fixed_to_metres(position.x),
                              fixed_to_metres(position.y));
        }
    }
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        if (world->players[id].money < 0) {
            return error_set(error, "player %d is in debt", id + 1);
        }
    }
    if (count != world->entity_count || wrecks != world->wreck_count ||
        !spatial_validate(world->spatial) || !spatial_validate(world->sky)) {
        return error_set(error, "the entities and their index disagree");
    }
    return check_users(world, error) && check_knowledge(world, error);
}
