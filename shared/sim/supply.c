// A link is an edge of the team's Delaunay graph that is no longer than the link range. The graph
// holds a shortest spanning tree, so it joins whatever any chain of such steps could.
#include "shared/sim/supply.h"

#include "shared/sim/entity.h"

static void flood(World *world) {
    IndexArray *front = &world->scratch.chosen;
    IndexArray *neighbours = &world->scratch.found;
    front->count = world->supplied.count = 0;
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        const Entity *entity = &world->entities[slot];
        bool source = entity->id && entity->finished && entity->type->headquarters;
        array_push(&world->supplied, source);
        if (source) {
            array_push(front, slot);
        }
    }
    while (front->count > 0) {
        uint32_t slot = array_pop(front);
        spatial_neighbours(
            entity_team_index(world, team_of(world, &world->entities[slot]), LAYER_GROUND), slot,
            neighbours);
        for (uint32_t i = 0; i < neighbours->count; i++) {
            uint32_t next = neighbours->items[i];
            if (!world->supplied.items[next] &&
                vec2_within(world->positions[slot], world->positions[next],
                            world->def.rules->link_range)) {
                world->supplied.items[next] = true;
                array_push(front, next);
            }
        }
    }
    world->supply_current = true;
}

bool supply_reaches(World *world, const Entity *entity) {
    if (!world->supply_current) {
        flood(world);
    }
    return world->supplied.items[slot_of(entity)];
}
