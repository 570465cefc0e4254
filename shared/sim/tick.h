// Runs the action queue: see world_step.
#pragma once

#include "shared/sim/state.h"

// Starts the actions that work on the whole world.
void tick_schedule_recurring(World *world);
