// A match under way, as its people have it: what they send it and are sent, and what becomes of a
// seat whose person is away.
#pragma once

#include "server/pause.h"

typedef struct Sitting Sitting;

typedef struct SittingDef {
    Roster *roster;
    WorkerDef worker; // but for `watched` and `pace`
    Tick grace;       // before an AI minds a seat
    uint32_t pause_ms;
} SittingDef;

Sitting *sitting_start(const SittingDef *def, Error *error);
// Replaces a worker that has ended with another on the same plan, which must now have a resumption.
bool sitting_restart(Sitting *sitting, const AiLines *lines, Error *error);
// Waits for the worker. NULL is allowed.
void sitting_destroy(Sitting *sitting);

// What the match is known by, never 0.
uint64_t sitting_name(const Sitting *sitting);
Worker *sitting_worker(Sitting *sitting);
Tick sitting_tick(const Sitting *sitting);

// Takes an order, a gift, a surrender, a pause or a pace.
void sitting_handle(Sitting *sitting, Member *member, const Message *message);
// Passes it on to all who are ready for it, and starts the match for those who had not begun.
void sitting_take_report(Sitting *sitting, const Report *report);
// Call it a few times a second.
void sitting_beat(Sitting *sitting);

// After the roster has added somebody to that seat, or removed them. It may be PLAYER_NONE.
void sitting_note_arrival(Sitting *sitting, PlayerId player);
void sitting_note_absence(Sitting *sitting, PlayerId player, bool for_good);
