// Who is out, and who has won.
#pragma once

#include "shared/sim/state.h"

// The recurring ACTION_OBJECTIVE.
void objective_check(World *world);
