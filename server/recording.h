// The server context's part in replays: where a match is recorded, and handing the record out.
//
// It goes only to those who saw a match through, and only once that is decided. One that is merely
// stopped may be resumed from a save, and its record would then lift the fog.
#pragma once

#include "server/match/worker.h"

typedef struct Server Server;

// A zeroed one has nothing to hand out.
typedef struct Handout {
    uint32_t size;
    int descriptor; // open while there is a size
    uint64_t began_ms;
} Handout;

ReplayPlace recording_place(const Server *server);
// For the last report, before the result goes out. False if a replay that was asked for by name is
// not whole.
bool recording_conclude(Server *server, const Report *report, Error *error);
// Sends what the lines have room for. Gives whether anybody is still owed some.
bool recording_hand_out(Server *server);
void recording_stop_handing_out(Server *server);
