// What the client context's files share.
#pragma once

#include "net/client.h"
#include "net/depot.h"
#include "net/finding/route.h"
#include "net/keeper.h"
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
    Keeper *keeper;
    News news; // that it has had
    // When an embedded server changes the rules: the replica that waits for its first snapshot, and
    // the last that one replaced, whose view our user may still hold.
    Replica *incoming, *outgoing;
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
    uint64_t heard_ms; // the last message, by either channel

    ARRAY(Aside) asides;
    Chalk chalk[MAX_PLAYERS];

    bool changed, receipt_due;
    CellRect camera, camera_sent;
    uint64_t camera_sent_ms;
};

static inline bool client_is_in(const Client *client) {
    return client->phase == CLIENT_LOBBY || client->phase == CLIENT_PLAYING;
}

// client_line.c: the line to the server, from the first dial to the last drop.
void client_visit(Client *client, const ClientDef *def);
void client_greet(Client *client, Transport *transport);
void client_take_welcome(Client *client, const Welcome *welcome);
void client_lose_line(void *user, Peer *peer);
void client_reconnect(Client *client);
void client_note_restored(Client *client);
void client_fail(Client *client, const char *cause);
void client_refuse(Client *client, Rejection rejection, const char *reason);

// client_briefing.c: from lobby to match, and back.
bool client_take_briefing(Client *client, const Briefing *briefing, Error *error);
bool client_follow_briefing(Client *client, Error *error);
bool client_has_new_rules(const Client *client);
void client_take_up_new_rules(Client *client);
bool client_take_start(Client *client, uint64_t match, Error *error);

// client_scripts.c: the asides and the chalk of the server's AIs.
void client_take_from_script(Client *client, const Message *message);
void client_forget_scripts(Client *client);
