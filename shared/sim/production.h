// A factory's task.
#pragma once

#include "shared/sim/state.h"
#include "shared/sim/step.h"

// A step of ORDER_PRODUCE.
NextStep production_step(World *world, Entity *factory, Task *task);

// Takes `count` of a type from the end of the queue. What had been spent on them comes back.
void production_cancel(World *world, Entity *factory, TypeId type, uint32_t count);

// Adds to the end of its queue. False if that is full.
bool production_order(World *world, Entity *factory, TypeId type, uint16_t count);
// A step of a builder's help, from within reach. False if the factory is making nothing.
bool production_assist(World *world, Entity *builder, Entity *factory);
