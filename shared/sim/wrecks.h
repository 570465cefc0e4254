// What the dead leave behind.
#pragma once

#include "shared/sim/state.h"

// It may hold no money, and is then not worth adding.
Wreck wrecks_left_by(const World *world, const Entity *entity);
// Does nothing where it would fall into water or onto rock.
void wrecks_add(World *world, Wreck wreck, Vec2 position);

// Takes up to so much of the money in a wreck, which goes when it is empty.
int64_t wrecks_take(World *world, uint32_t slot, int64_t most);
// Removes those under a new structure.
void wrecks_clear_away(World *world, CellRect cells);
// An ACTION_DECAY.
void wrecks_decay(World *world, EntityId id);
