// What the client context's files share: client.c hears the server, and client_requests.c speaks to
// it.
#pragma once

#include "net/client.h"
#include "net/depot.h"
#include "net/finding/route.h"
#include "net/network.h"
#include "net/replica.h"
#include "net/trust/visitor.h"

struct Client {
    ClientDef def; // but for its texts
    Hello hello;
    Invite invite;
    char address[PLACE_TEXT_SIZE]; // for messages
    ClientPhase phase;
    Rejection rejection;
    Error error;

    Game game;
    Network *network;
    Visitor *visitor; // NULL for an embedded server's owner
    Route *route;
    Peer *server;
    DatagramSocket *socket;
    Replica *replica;
    bool welcomed; // on this line
    Welcome welcome;
    Role role;
    bool ready; // asked for while joining

    Depot *depot;
    // The last "lobby" message. It waits for its map, and for the player to leave the result.
    Briefing briefing;
    bool briefing_waits;
    uint32_t wanted, loaded; // offers' serials, on this line
    bool entered;            // the match has been started on this line

    bool reconnecting;
    Error outage; // what began it
    uint64_t give_up_ms, redial_ms, restored_ms;

    bool changed, receipt_due;
    CellRect camera, camera_sent;
    uint64_t camera_sent_ms;
};
