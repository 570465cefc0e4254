// Looks round for a team: what has come into its sight or onto its radar, and what has gone.
#pragma once

#include "shared/sim/state.h"

// The recurring ACTION_SIGHT, and the same for one team.
void spotting_update_all(World *world);
void spotting_update(World *world, Team *team);
