// A server's port, TCP and UDP. It outlasts the matches that are played through it. For the thread
// that runs its loop.
#pragma once

#include "net/datagram.h"
#include "net/transport.h"

typedef struct Gate Gate;

// It takes the transport.
typedef void GateReceiver(void *user, Transport *transport);

// A NULL host is every address, and port 0 is any free one. Whether or not it succeeds, the loop
// must run before it is closed.
Gate *gate_open(uv_loop_t *loop, const char *host, uint16_t port, Error *error);
// NULL is allowed.
void gate_close(Gate *gate);

// With no receiver, connections are closed as they come.
void gate_listen(Gate *gate, GateReceiver *receiver, void *user);

const struct sockaddr_storage *gate_address(const Gate *gate);
DatagramSocket *gate_datagrams(Gate *gate);
