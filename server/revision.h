// In single player, a match takes up its rules again whenever their files are saved.
#pragma once

#include "server/match/worker.h"
#include "server/server.h"
#include "shared/content/watch.h"

// A zeroed one watches nothing.
typedef struct Revision {
    ContentWatch watch;
    uint64_t looked_ms;
    Rules *rules; // that wait for the match to stop
    Draft *draft; // of the match that has stopped for them
} Revision;

// Before a single-player match starts. One from a save has its own rules, and is not watched.
void revision_begin(Server *server);
// Call it a few times a second, while the match runs.
void revision_beat(Server *server);
// True if it is the last report only because of new rules. It is then for nobody else, and
// revision_resume must follow once it has been given back.
bool revision_take_report(Server *server, Report *report);
// Does nothing unless such a report has come. False if the match cannot go on.
bool revision_resume(Server *server, Error *error);
void revision_free(Revision *revision);
