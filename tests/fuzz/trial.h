// Puts what has been read to use, since a reader's work is to let through nothing that the rest of
// the game cannot bear.
#pragma once

#include "shared/sim/world.h"

// Has everything build, produce and fight for some ticks, and checks the world before and after.
void trial_play(World *world, const WorldDef *def, Tick ticks);
// The same in a new world, unless the map is large or has no room for one.
void trial_match(const Rules *rules, const Map *map);
