// Housekeeping, which changes what later ticks cost and nothing else.
#pragma once

#include "shared/sim/state.h"

// The recurring ACTION_TIDY.
void tidying_step(World *world);
