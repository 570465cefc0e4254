// A patrol is a ring of tasks: each that is done goes to the end of the queue.
#pragma once

#include "shared/sim/step.h"

// For those in `scratch.chosen`, whose last task is a new point of a patrol: puts it in the ring
// that they have, or makes one with the way back.
void patrol_close(World *world);

// A unit fights what it meets, and a builder repairs and reclaims.
NextStep patrol_step(World *world, Entity *entity, Task *task);
