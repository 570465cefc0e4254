// What a step of a task asks for next: a wait in ticks, or one of these.
#pragma once

#include "shared/base/tick.h"

typedef Tick NextStep;

enum {
    STEP_WHEN_WOKEN = 0,
    STEP_DONE = INT32_MAX, // on to the next task
};
