// A world with nothing in it, not even its recurring actions.
#pragma once

#include "shared/sim/state.h"

// Fails on a lineup that is not valid.
World *genesis_create(const WorldDef *def, Tick tick, Error *error);

// A scenario may fill the match with one team, and the others can still build up to their limits.
static inline uint32_t genesis_slot_capacity(const World *world) {
    return 2 * world->def.max_things + MAX_WRECKS;
}
