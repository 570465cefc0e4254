// What territory and supply do: who is cut off, who mends, and who intrudes.
#pragma once

#include "shared/sim/state.h"

// The recurring ACTION_SUPPLY. It serves each team once a second.
void supply_step(World *world);
// Makes room, so that it need not allocate while the world holds up to `count` entities.
void supply_prepare(Team *team, uint32_t count);

// These are true of this very moment, whereas an entity's `cut_off` may be a second old.
bool supply_reaches(World *world, const Entity *entity);
int32_t supply_measure_area(World *world, Team *team);
