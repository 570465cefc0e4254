// A plan that comes from a save. It needs none of the game's data, and opens no other file.
#pragma once

#include "server/match/ai_record.h"
#include "server/match/plan.h"
#include "server/save/draft.h"

struct Resumption {
    char *path;
    SaveHeader header;
    ByteArray play; // checked only when a match is made of it
    AiRecord ais[MAX_PLAYERS];
    Rules *former; // that it was played by, unless those are the plan's
};

// Fills in a zeroed plan, with the seats as they were saved but for people's, which are open.
// Destroy the plan if it fails.
bool resumption_load(MatchPlan *plan, const char *path, Error *error);
// Has a plan go on from a complete draft of its own match, which this empties. No other thread may
// be using the plan.
void resumption_from_draft(MatchPlan *plan, Draft *draft);
// NULL is allowed.
void resumption_destroy(Resumption *resumption);

// Leaves `people` seats open, or as many as were people's but for `ais`. Gives a bit for each of
// people's that is then left over.
uint32_t resumption_open_seats(MatchPlan *plan, uint8_t people, uint32_t ais);

// Appends the rules, the map and the scripts.
void resumption_write_plan(const MatchPlan *plan, ByteArray *out);
