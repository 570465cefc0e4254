// Finds routes for the units that wait for one, on a budget of each team's own.
#pragma once

#include "shared/sim/state.h"

// The recurring ACTION_ROUTES.
void routing_step(World *world);

// For a world that has been loaded: brings the team's search back to where it was. False if the
// record of it is false.
bool routing_resume(World *world, Team *team);
