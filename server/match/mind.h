// The thread of one of the server's AIs. It turns each thought into orders: by running the script,
// or by asking the peer that has the AI. For the thread that has the world.
#pragma once

#include "server/match/ai_lines.h"
#include "server/match/ai_record.h"

typedef struct Mind Mind;

typedef struct Thought {
    Observation observation;
    News news;
    // The mind fills these in.
    CommandList commands;
    Remarks remarks;
} Thought;

// The plan, the terrain, the lines and the thought must outlive it. `record` is optional.
Mind *mind_create(const MatchPlan *plan, const Terrain *terrain, PlayerId player,
                  const AiLines *lines, Thought *thought, const AiRecord *record, Error *error);
// NULL is allowed.
void mind_destroy(Mind *mind);

// If this gives true, the thought is the mind's until mind_collect does.
bool mind_think(Mind *mind);
bool mind_collect(Mind *mind, bool patient);

// As ai_seat_remember and ai_seat_finish.
bool mind_remember(Mind *mind, AiRecord *record, Mailbox *answers);
const char *mind_finish(Mind *mind);
