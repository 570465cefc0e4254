// Carries out each entity's queue of orders, a short step at a time.
#pragma once

#include "shared/sim/state.h"

// An ACTION_TASK.
void tasks_step(World *world, Entity *entity);

// Starts the countdown of an ACTION_SELF_DESTRUCT.
void tasks_doom(World *world, Entity *entity);

// Whether an entity is of a type that can take such an order.
bool tasks_suit(const World *world, const Entity *entity, const Order *order);
