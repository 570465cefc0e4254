// A match with no people, in the test's own thread, that can be saved and taken up again.
#pragma once

#include "server/match/match.h"

typedef struct Bout {
    MatchPlan *plan;
    Match *match; // NULL if it could not be made
} Bout;

Bout bout_try(const MatchOptions *options, Error *error);
Bout bout_start(const MatchOptions *options);
Bout bout_load(const char *path);
void bout_free(Bout *bout);

// Up to that tick, or to its end.
void bout_play(Bout *bout, Tick until);
void bout_save(Bout *bout, const SaveOrder *order);
// Frees it too. No script may have failed.
MatchResult bout_finish(Bout *bout);
