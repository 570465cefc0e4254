// The part of a task that takes a unit to its place.
#pragma once

#include "shared/sim/step.h"

// Done once it is there, or as near as it can get.
NextStep journey_step(World *world, Entity *entity, Task *task);
// Whether one that is done found no way to the order's point.
bool journey_fell_short(const World *world, const Entity *entity, const Task *task);
