// What the players begin with.
#pragma once

#include "shared/sim/state.h"

bool start_players(World *world, Error *error);
// Adds the map's own units and structures, but for those of players who are not in the match.
bool start_placed_units(World *world, Error *error);
