// Moves every unit by one tick.
#pragma once

#include "shared/sim/state.h"

// The recurring ACTION_STEER.
void steering_step(World *world);
