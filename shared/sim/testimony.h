// What a replay needs of the world, beside a spectator's observation. It tells of every team.
#pragma once

#include "shared/sim/world.h"
#include "shared/view/witness.h"

void world_witness(const World *world, Witness *out);
// As world_history, but with no sample of this very tick, which takes time to make.
const History *world_past(const World *world);
