// What the server context's files share.
#pragma once

#include "server/lobby/door.h"
#include "server/lobby/hall.h"
#include "server/offload/broker.h"
#include "server/recording.h"
#include "server/revision.h"
#include "server/saving.h"
#include "server/server.h"
#include "server/sitting.h"

struct Server {
    ServerDef def;
    Game game;
    Network *network;
    Roster roster;
    Door door;
    Hall hall;
    Broker *broker;
    Sitting *sitting; // NULL in the lobby
    Saving saving;
    Handout handout;
    Revision revision;
    uv_async_t bell;         // the worker rings it
    uint64_t attended_ms;    // when somebody was last connected
    Throttle stranger_lines; // of the log
    uint32_t unlogged_strangers;
    uint32_t matches;
    TickTally ticks;
    uint64_t reported_ms;
    bool owned, awaits_owner, stopping;
    bool lacks_enemies;  // which is all that holds up the start, and has been said
    bool needs_audience; // the match began with people in it
    bool over, told;
    bool failed;
    Error error;
};

EnvelopeHandler server_handle;
