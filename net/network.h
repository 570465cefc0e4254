// The network context: the peers of a server or of a client, and the messages that keep their lines
// alive. It is the middle of the cascade:
//
//     peer -> server or client context -> network_handle -> game_handle
//
// For the thread that runs its loop.
#pragma once

#include "net/game.h"
#include "net/peer.h"

enum {
    // Past this, the address that has the most of them loses the one that has waited longest.
    NETWORK_MAX_STRANGERS = 64,
    NETWORK_LINGER_MS = 1000,
};

typedef struct Network Network;

typedef struct NetworkDef {
    uv_loop_t *loop;
    Game *game; // must outlive it
    // The context above. It gets each message first, and passes on those that it does not want.
    EnvelopeHandler *handle;
    // A peer was dropped, and goes after this call.
    void (*lost)(void *user, Peer *peer);
    // All that has arrived is handled. Called just before and after the loop waits. Of the three,
    // only this one may destroy the network.
    void (*settled)(void *user);
    void *user;
} NetworkDef;

typedef ARRAY(Peer *) PeerArray;

Network *network_create(const NetworkDef *def);
// Gives what is queued this long to arrive. The loop then releases everything.
void network_destroy(Network *network, uint32_t linger_ms);

// It takes the transport. `ranks` is FROM_SERVER or FROM_STRANGER.
Peer *network_add(Network *network, Transport *transport, uint8_t ranks);
const PeerArray *network_peers(const Network *network);

// Hears datagrams from now on, or with NULL no longer. The socket must last until then.
void network_use_datagrams(Network *network, DatagramSocket *socket);
// Ends a peer's handshake. With a socket, and a transport that allows them, it may use datagrams.
void network_admit(Network *network, Peer *peer, Sender sender);

// To every peer that has been admitted.
void network_broadcast(Network *network, const Message *message);

bool network_handle(Network *network, const Envelope *envelope, Error *error);
