// The sealed way by UDP between a client and its server, beside their stream: where it leads, and
// whether it works. For the thread that runs its socket's loop.
#pragma once

#include "net/datagram.h"
#include "net/message.h"
#include "net/trust/seal.h"

enum {
    LANE_PATIENCE_BEATS = 6 // with no sign of life, it counts as down
};

typedef struct Lane Lane;

// The socket must outlive it. A client's lane probes at once.
Lane *lane_create(DatagramSocket *socket, const SealKeys *keys, bool of_client);
// NULL is allowed.
void lane_destroy(Lane *lane);

// A server sends nothing until the client has shown where it is.
void lane_send(Lane *lane, const Message *message);
// False unless the datagram is this lane's, and new. `message` is then not yet checked, lasts until
// the next call, and is empty if there was only a probe.
bool lane_take(Lane *lane, const Datagram *datagram, Bytes *message);

// A client probes on each beat.
void lane_beat(Lane *lane);
// Whether datagrams get through, both ways.
bool lane_is_up(const Lane *lane);
