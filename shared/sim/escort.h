// Staying with a friend: to guard it, or to help with its work.
#pragma once

#include "shared/sim/step.h"

// A step of ORDER_GUARD or ORDER_ASSIST.
NextStep escort_step(World *world, Entity *entity, Task *task);
