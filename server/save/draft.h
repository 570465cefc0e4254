// A match as it stood between two ticks, on its way into a file. The thread that has the world
// only copies it; each AI's thread adds its part when it can; and any one thread writes it.
#pragma once

#include "server/match/ai_record.h"
#include "server/match/plan.h"

typedef struct Draft {
    Tick tick;
    bool over;
    uint32_t defeated; // a bit for each seat
    WorldDef world;    // that `play` is of
    ByteArray play;
    Error fault; // why it cannot be written, or empty
    AiRecord ais[MAX_PLAYERS];
    Mailbox *answers; // a letter for each record that an AI has finished
    uint32_t awaited;
} Draft;

Draft *draft_create(void);
// NULL is allowed. It may outlive its match.
void draft_destroy(Draft *draft);

// The seats of a match's lobby, with the holders that its plan knows of.
SaveHeader draft_header(const Draft *draft, const MatchPlan *plan, const Lobby *lobby);
// Waits for the AIs. False if a script's memory is not plain data.
bool draft_complete(Draft *draft, Error *error);
// Completes it, and replaces the file in one step. It only reads the plan.
bool draft_write(Draft *draft, const MatchPlan *plan, SaveHeader header, const SaveOrder *order,
                 Error *error);
