// What a unit that is getting nowhere does, the longer that lasts: it doubts its way, goes round,
// looks for a detour, shoves, and in the end may settle for where it is.
#pragma once

#include "shared/sim/state.h"

typedef enum Verdict {
    VERDICT_DRIVE_ON,
    VERDICT_CHECK_WAY,
    VERDICT_DETOUR,
    VERDICT_NEAR_ENOUGH,
} Verdict;

// To be called at each step of a leg. It also sets the body's tactic.
Verdict stall_judge(World *world, Entity *entity);
