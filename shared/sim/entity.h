// Making and removing entities.
#pragma once

#include "shared/sim/state.h"

typedef struct EntityDef {
    PlayerId player;
    TypeId type;
    Vec2 position; // on the map
    Vec2 facing;   // zero faces the middle of the map
    bool unfinished;
} EntityDef;

// The caller has checked the limits. Units under a new structure are put beside it.
Entity *entity_create(World *world, const EntityDef *def);
// The part of that which puts it in the indexes and the counts, and gives its body its measures.
void entity_enrol(World *world, const Entity *entity);
// Reports its death, and frees its slot.
void entity_destroy(World *world, Entity *entity);

// Counts it among its owner's finished things, with 1, or no longer, with -1.
void entity_tally(World *world, const Entity *entity, int32_t change);
// Whether the player has what the type requires.
bool entity_is_unlocked(const World *world, PlayerId player, TypeId type);

// After its others. False if its queue is full.
bool entity_add_task(World *world, Entity *entity, Task task);
// Drops the tasks from `first` on, `count` of them. Dropping the present one stops the entity.
void entity_drop_tasks(World *world, Entity *entity, uint32_t first, uint32_t count);

// The slots of the units that reach into a rectangle, by position.
void entity_find_units_in(World *world, CellRect cells, IndexArray *out);

// A team's index, brought up to date. While nobody asks, it costs nothing.
Spatial *entity_team_index(World *world, Team *team, Layer layer);
