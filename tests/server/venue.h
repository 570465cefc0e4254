// A server and its clients on one loop, over real sockets.
#pragma once

#include "net/network.h"
#include "net/trust/visitor.h"
#include "server/server.h"
#include "tests/server/parlour.h"

typedef struct Venue {
    Parlour parlour;
    Gate *gate;
    Server *server;
    uint32_t matches;   // that have ended
    MatchResult result; // of the last
    bool finished;
} Venue;

// It fills in the loop, the gate and the callbacks, and a brisk speed if there is none.
Parlour *venue_open_as(Venue *venue, ServerDef def);
// On crossroads, which seats four.
Parlour *venue_open(Venue *venue, uint8_t people, const char *ai);
void venue_close(Venue *venue);

// As the player who hosts in the game does.
Client *venue_join_as_owner(Venue *venue, const char *name);
Client *join_ready(Parlour *parlour, const char *name);

// A client that sends whatever the test says, and notes the last message of each kind.
typedef struct Puppet {
    Game game;
    Identity *identity;
    Visitor *visitor;
    Network *network;
    Peer *peer; // NULL once it is lost
    bool got[MESSAGE_KIND_COUNT];
    Message last[MESSAGE_KIND_COUNT]; // those with lists cannot be read
} Puppet;

// With a name, it takes a seat, but does not say that it has the map.
Puppet *puppet_connect(Venue *venue, const char *name);
void puppet_get_ready(Puppet *puppet);
void puppet_destroy(Puppet *puppet);
// And destroys it.
void assert_thrown_out(Venue *venue, Puppet *puppet, const char *cause);
