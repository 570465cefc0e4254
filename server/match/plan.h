// All that one match needs, loaded and checked before anybody joins it.
#pragma once

#include "ai/personality.h"
#include "net/game.h"
#include "server/match_options.h"
#include "server/scenario/scenario.h"
#include "shared/content/content.h"

typedef struct MatchPlan {
    Content *content;
    ScriptShelf *shelf;
    Scenario *scenario; // or NULL; the match runs it
    const Rules *rules; // these two belong to the game context
    const Map *map;
    Lobby lobby;                                  // before anybody has joined
    PersonalityChoice personalities[MAX_PLAYERS]; // for the seats of AIs
    uint64_t seed;
    SpatialKind index;
    Tick until;
    char *result_path; // or NULL
} MatchPlan;

// The first seats are for people. Gives `game` its rules, map and lobby; it must outlive the plan,
// and be freed even after a failure.
MatchPlan *plan_create(const MatchOptions *options, uint8_t people, Game *game, Error *error);
void plan_destroy(MatchPlan *plan);
