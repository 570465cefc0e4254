// Shots in flight.
#pragma once

#include "shared/sim/state.h"

void projectiles_launch(World *world, const Entity *shooter, const Entity *target);

// The recurring ACTION_PROJECTILES.
void projectiles_step(World *world);
