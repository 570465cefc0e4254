// A server inside the game, on its own thread. Its host joins like anybody else, with
// a Client, but through memory. One thread at a time may call these.
#pragma once

#include <uv.h>

#include "net/finding/reach.h"
#include "server/match_options.h"
#include "server/save/header.h"
#include "shared/base/log.h"
#include "shared/replay/folder.h"
#include "shared/view/profile.h"

typedef struct Embedded Embedded;
typedef struct Transport Transport;

typedef struct EmbeddedDef {
    MatchOptions options;   // its texts need last only for the call
    uint8_t people;         // seats for people, the host's included: 1 alone, 0 to watch AIs
    bool listen;            // lets others join
    const char *bind;       // NULL for every address
    uint16_t port;          // 0 picks a free one
    FindingOptions finding; // if it listens; its texts need last only for the call
    const char *password;   // optional; that others must know
    bool repeats;           // goes back to the lobby after each match
    const char *replays;    // optional, and must outlive it: as in ServerDef
    uint64_t replay_quota;
    // Runs as fast as it can, the same way each time, and shows only the end: for options.until.
    bool flat_out;
    const Log *log; // optional; must outlive it
} EmbeddedDef;

// Loads the rules, map and scripts, and opens the port, so their faults are reported here. What
// goes wrong later reaches the host as CLIENT_FAILED.
Embedded *embedded_start(const EmbeddedDef *def, Error *error);
// Stops the match if it still runs, writes options.result, and waits for the threads. The host's
// client may be destroyed before or after. False if the match or that file failed.
bool embedded_stop(Embedded *embedded, Error *error);

// The host's end of the line, for ClientDef. Call it once, on the thread that runs `loop`.
Transport *embedded_connect(Embedded *embedded, uv_loop_t *loop);

// Takes the order, and does not wait. What comes of it shows in embedded_saved.
void embedded_save(Embedded *embedded, SaveOrder order);
SaveOutcome embedded_saved(Embedded *embedded);
// Of the last match that has ended. It lasts until the next call.
const ReplayOutcome *embedded_replay(Embedded *embedded);

// The port that it listens on, or 0.
uint16_t embedded_port(const Embedded *embedded);
// Who can join, and the invite. It changes as the router and the directory answer.
ReachReport embedded_reach(Embedded *embedded);
// Of a recent tick; zero before the first.
TickProfile embedded_profile(Embedded *embedded);
