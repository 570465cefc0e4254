// Keeps sound under a ceiling without distorting it. It runs one block late, so it has turned down
// by the time that a peak comes.
#pragma once

#include "client/sound/block.h"

// A zeroed one is ready.
typedef struct Limiter {
    Block held;
    float held_peak;
    float cut; // 1 less its gain
} Limiter;

// Swaps the block for the one before, limited.
void limiter_run(Limiter *limiter, float ceiling, Block *block);
