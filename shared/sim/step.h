// What a step of a task asks for next: a wait in ticks, or one of these.
#pragma once

#include "shared/sim/state.h"

typedef Tick NextStep;

enum {
    STEP_WHEN_WOKEN = 0,
    STEP_DONE = INT32_MAX, // on to the next task
};

// An unarmed entity has nothing to look out for.
static inline NextStep step_keep_looking(const World *world, const Entity *entity) {
    return weapon_of(world, entity) ? next_look(world, entity) : STEP_WHEN_WOKEN;
}
