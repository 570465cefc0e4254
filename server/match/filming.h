// Records a match, from the thread that steps it.
#pragma once

#include "server/match/plan.h"
#include "shared/replay/folder.h"
#include "shared/sim/world.h"

typedef struct Filming {
    struct Recorder *recorder; // NULL if nothing is recorded
    const Scenario *scenario;  // or NULL
    ReplayOutcome outcome;
} Filming;

// Before the first step. A patient one waits for the disk, and so leaves out no frame.
void filming_start(Filming *filming, const MatchPlan *plan, const World *world, ReplayPlace place,
                   bool patient);
// After each step.
void filming_step(Filming *filming, const World *world);
// The result is NULL for a match that has failed. False if the outcome has a fault.
bool filming_finish(Filming *filming, const World *world, const MatchResult *result);
