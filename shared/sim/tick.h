// Runs the action queue: see world_step.
#pragma once

#include "shared/sim/state.h"

// Starts the actions that work on the whole world.
void tick_schedule_recurring(World *world);
// For a world that has been loaded: starts those that its release did not have. False if one is
// there twice.
bool tick_resume_recurring(World *world);

// As saves have it.
const char *tick_action_name(ActionKind kind);
