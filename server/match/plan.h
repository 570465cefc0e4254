// All that one match needs, loaded and checked before anybody joins it.
#pragma once

#include "ai/personality.h"
#include "net/lending.h"
#include "net/result.h"
#include "server/match_options.h"
#include "server/save/header.h"
#include "server/scenario/scenario.h"
#include "shared/content/content.h"

typedef struct Resumption Resumption;

typedef struct MatchPlan {
    Content *content;       // NULL if it is from a save,
    Resumption *resumption; // and this until it is, or its rules have been reloaded
    ScriptShelf *shelf;
    Scenario *scenario; // or NULL; the match runs it
    Rules *rules;
    Map *drawn;     // as its file has it
    Map *map;       // with the starts in the order of the seats
    Lobby lobby;    // as the options lay it out, or as plan_seat has settled it
    Lobby laid_out; // as the options lay it out
    uint8_t ai_count;
    const Script *ais[MAX_LISTED_AIS]; // what a seat's `ai` stands for
    ScriptHash hashes[MAX_LISTED_AIS]; // of those
    uint64_t seed;
    SpatialKind index;
    bool validates;
    Tick until;
    char *result_path; // or NULL
} MatchPlan;

// The first seats are for people. It can be played as it is. With a save, so many seats are open,
// those that were people's first, and AIs take the others that were.
MatchPlan *plan_create(const MatchOptions *options, uint8_t people, Error *error);
// Makes one that has been played or changed fit for another match, with the files as it read them.
bool plan_renew(MatchPlan *plan, const MatchOptions *options, Error *error);
// NULL is allowed.
void plan_destroy(MatchPlan *plan);

// In place of the one that it has, unless it fails. plan_seat must follow before a match.
bool plan_load_map(MatchPlan *plan, const char *name, uint32_t players, Error *error);
// The lobby has no closed seat, and fits the map.
void plan_seat(MatchPlan *plan, const Lobby *lobby);

// Gives an open seat of a saved match to the AI that would mind it. With none, it stands idle.
void plan_mind_seat(const MatchPlan *plan, Seat *seat);

void plan_name_ai(const MatchPlan *plan, uint8_t ai, char name[NAME_SIZE]);
// The one that was read from the same file.
bool plan_find_ai(const MatchPlan *plan, const Script *script, uint8_t *out);
// A seat's own AI, or else the one that would mind it. Its script is NULL if there is none.
PersonalityChoice plan_personality(const MatchPlan *plan, PlayerId player);
