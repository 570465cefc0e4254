// One of the server's AIs: it thinks about one tick, here or on a peer, while the world goes on.
// For the thread that has the world.
#pragma once

#include "server/match/ai_lines.h"
#include "server/match/ai_record.h"

enum {
    AI_DELAY = 4 // ticks from the one that it thinks about until its orders are due
};

typedef struct AiSeat AiSeat;

// The plan, the world and the lines must outlive it. With a record, it carries on from there, and
// has already watched this tick.
AiSeat *ai_seat_create(const MatchPlan *plan, const World *world, PlayerId player,
                       const AiLines *lines, const AiRecord *record, Error *error);
void ai_seat_destroy(AiSeat *seat);

// Call it once before the first tick and after each: it notes the news, and sets off a think when
// one is due and the last has been obeyed.
void ai_seat_watch(AiSeat *seat, const World *world);
// Call it before each tick: it gives the orders that are due. If they are not ready, a patient
// caller waits, and any other leaves them for a later tick.
// Gives what else the AI did in that think.
Remarks ai_seat_obey(AiSeat *seat, World *world, bool patient);

// While it rests, as when a person has the seat, it neither thinks nor gives orders.
void ai_seat_rest(AiSeat *seat, bool resting);

// Begins a record, and never waits. If this gives true, the record is the AI's until that posts a
// bool to `answers`, after any think that is under way here. An AI on a peer has the memory from
// its last checkpoint.
bool ai_seat_remember(AiSeat *seat, AiRecord *record, Mailbox *answers);

// Its script's first failure, or NULL. It thinks no more, and orders that are on their way are
// lost.
const char *ai_seat_finish(AiSeat *seat);
