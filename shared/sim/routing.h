// Finds routes for the units that wait for one, on a budget of each team's own.
#pragma once

#include "shared/sim/state.h"

// The recurring ACTION_ROUTES.
void routing_step(World *world);
