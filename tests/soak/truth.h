// The world as a save has it, to hold views and the replay to.
#pragma once

#include "net/client.h"
#include "server/match/match.h"

typedef struct Truth {
    MatchPlan *plan;
    Match *match;
    Observation real, seen;
} Truth;

// Fails unless it loads, and keeps the world's invariants.
Truth truth_load(const char *path);
void truth_free(Truth *truth);

// Whether it is worth comparing yet: a view over a bad line takes a while to become exact.
bool truth_has_reached(Truth *truth, Client *client);
void truth_assert_view(Truth *truth, Client *client);
// Plays it through, and compares its last moment for each team.
void truth_assert_replay(Truth *truth, const char *path);
