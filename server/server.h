// The server context: one match, from its lobby to its result. For the thread that runs its loop.
#pragma once

#include "net/finding/advert.h"
#include "net/gate.h"
#include "net/result.h"
#include "server/match_options.h"
#include "shared/base/log.h"
#include "shared/base/mailbox.h"

typedef struct Server Server;

typedef struct ServerDef {
    uv_loop_t *loop;
    const MatchOptions *options; // only for the call
    uint8_t people;              // seats for them
    uint32_t speed;              // 0 means SPEED_NORMAL
    bool flat_out;
    // Each of these is optional, and must outlive it.
    Gate *gate;
    Mailbox *profiles; // is left holding the newest TickProfile
    const Log *log;
    // Called once, when the match is over, has failed or was stopped. It may destroy the server.
    void (*finished)(void *user);
    void *user;
} ServerDef;

// Loads and checks all that the match needs, and opens the lobby.
Server *server_create(const ServerDef *def, Error *error);
// The loop must run on, to release the sockets.
void server_destroy(Server *server);

// The match will not start until the host has joined, by this transport, and is ready.
void server_expect_host(Server *server, Transport *transport);

// Ends the match as it stands, or closes the lobby. `finished` follows.
void server_stop(Server *server);

// NULL unless a match was played to an end or a stop.
const MatchResult *server_result(const Server *server);
// False if the match failed, or its result could not be written.
bool server_succeeded(const Server *server, Error *error);

void server_describe(const Server *server, Advert *advert);
