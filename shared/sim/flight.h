// Moves what flies.
#pragma once

#include "shared/sim/state.h"

// One tick, once each body has formed its wish. True if any moved.
bool flight_step(World *world);
