// Makes a world that has just been read fit to run.
#pragma once

#include "shared/sim/state.h"

// False if its parts do not hang together. It can then only be destroyed.
bool revive_world(World *world, Error *error);

// The steps of that, in order.
bool revive_slots(World *world, Error *error);
bool revive_ways(World *world, Error *error);
bool revive_team(World *world, Team *team, Error *error);
