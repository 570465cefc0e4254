// Takes the samples that the graphs after a match show.
#pragma once

#include "shared/sim/state.h"

// The recurring ACTION_HISTORY.
void history_step(World *world);
// Whether a sample will be taken within so many ticks.
bool history_is_due(const World *world, Tick within);
