// What the players begin with.
#pragma once

#include "shared/sim/state.h"

bool start_players(World *world, Error *error);
