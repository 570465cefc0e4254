// A bare server and clients with nothing above their networks, on loopback sockets and one loop.
#pragma once

#include "net/address.h"
#include "net/listener.h"
#include "net/network.h"
#include "net/trust/guard.h"
#include "net/trust/visitor.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// A free port of 127.0.0.1.
typedef struct Door {
    Listener *listener;
    struct sockaddr_storage address;
    void (*accepted)(void *user, Transport *line);
    void *user;
} Door;

// One end, and what it has heard.
typedef struct Party {
    Game game;
    Network *network;
    Identity *identity;
    Peer *peer; // the last that was admitted, or a client's server; NULL once it is lost
    uint32_t got[MESSAGE_KIND_COUNT];
    char said[CHAT_SIZE];
    uint32_t lost;
    Error cause; // of the last loss
    DatagramSocket *socket;
    Visitor *visitor; // a client's
} Party;

typedef struct Rig {
    uv_loop_t loop;
    uv_timer_t pulse; // so that the loop never sleeps for long
    Scratch home;     // the user's folders
    Party server;     // welcomes every hello
    Guard *guard;
    Door door;
    struct sockaddr_storage datagram_address;
    const char *disguise; // if set, the address that connections seem to come from
    ARRAY(Party *) clients;
    Transport *dialled;
} Rig;

typedef struct CallDef {
    VisitorDef visitor;                       // with no identity, the client gets a new one
    const struct sockaddr_storage *by_stream; // each NULL for the server's own
    const struct sockaddr_storage *by_datagram;
    bool relayed;
} CallDef;

// The limit only keeps a broken test from hanging.
#define RIG_AWAIT(rig, condition)                                         \
    for (uint64_t deadline = uv_hrtime() + 20000000000U; !(condition);) { \
        assert_that(uv_hrtime() < deadline, "gave up on %s", #condition); \
        uv_run(&(rig)->loop, UV_RUN_ONCE);                                \
    }

#define CALLER_NAME "Ann of Cleves"

void rig_open(Rig *rig, const char *password, uint32_t penalty_ms);
// Checks that nothing stays on the loop.
void rig_close(Rig *rig);

// Connects, and says hello. The first returns then, and the second once it is welcomed or lost.
Party *rig_begin_call(Rig *rig, CallDef def);
Party *rig_call(Rig *rig, CallDef def);
bool party_is_in(const Party *client);

// A TCP connection, which has not been started.
Transport *rig_dial(Rig *rig, const struct sockaddr_storage *address);
// On a free port of 127.0.0.1, which is put in `address`.
DatagramSocket *rig_bind(Rig *rig, struct sockaddr_storage *address);
// Set its callback first. Close its listener to end it.
void door_open(Door *door, uv_loop_t *loop);

// Makes a new folder the user's own.
Scratch home_create(void);
struct sockaddr_storage address_from(const char *text);
