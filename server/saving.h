// A server's saves: those that are asked for, its autosaves, and the one at the stop. They are
// written one at a time, and the loop waits only for the last.
#pragma once

#include "server/match/worker.h"
#include "server/save/scribe.h"

typedef struct Server Server;

// A zeroed one has nothing to do.
typedef struct Saving {
    ARRAY(SaveOrder) waiting;
    bool asked;     // the worker, for a draft
    Scribe *scribe; // while it writes `current`
    SaveOrder current;
    uint64_t autosaved_ms;
    Tick autosaved_at;
} Saving;

// Whether the worker's last report should have a draft. An owner may ask for a save as they leave.
bool saving_wants_last(const Server *server);
void saving_begin_match(Server *server);
// Call it whenever the loop settles or is woken.
void saving_beat(Server *server);
// Takes the report's draft. With the last, it finishes everything, and gives false if a save at the
// stop has failed.
bool saving_take_report(Server *server, Report *report, Error *error);
// Before the plan goes.
// Waits for a save that is being written, and will ask the next worker for any that is not.
void saving_interrupt(Server *server);
void saving_free(Server *server);
