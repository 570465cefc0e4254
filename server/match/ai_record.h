// All that a save holds of one AI. Its view is not here: each think gets the whole of it afresh
// from its team's knowledge, which is in the world.
#pragma once

#include "server/match/plan.h"
#include "shared/base/mailbox.h"

// A zeroed one is of no AI.
typedef struct AiRecord {
    bool present;
    uint8_t ai; // as in a Seat

    // From the thread that has the world.
    Tick next_think, orders_due;
    bool away; // it has decided the commands and the remarks, which are not yet obeyed
    bool defeated;
    EventArray events; // that it has yet to be told

    // From its own.
    ByteArray memory;  // with its generator
    ByteArray edition; // its scripts, as an archive, if they were reloaded since the plan was made
    uint32_t failures_in_a_row;
    Error first_failure;
    CommandList commands;
    Remarks remarks;
    Error fault; // why its memory cannot be saved, or empty
} AiRecord;

void ai_record_free(AiRecord *record);
// One for each seat of the plan, in the open map.
void ai_records_code(Archive *archive, AiRecord *records, const MatchPlan *plan);
