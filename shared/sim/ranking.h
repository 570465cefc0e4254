// Puts entities in an order that owes nothing to what is hidden.
#pragma once

#include "shared/sim/state.h"

// Smallest key first, then smallest tie.
void ranking_sort(Ranked *items, uint32_t count);

// North to south, then west to east, then oldest first.
static inline Ranked rank_by_position(const World *world, uint32_t slot) {
    Vec2 position = world->positions[slot];
    return (Ranked){(int64_t)position.y << 32 | position.x, world->entities[slot].serial, slot};
}

// Sorts a list of slots by position.
void ranking_sort_slots(World *world, IndexArray *slots);
