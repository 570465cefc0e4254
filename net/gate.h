// A server's port, TCP and UDP. It outlasts the matches that are played through it. For the thread
// that runs its loop.
#pragma once

#include "net/datagram.h"
#include "net/transport.h"
#include "net/trust/guard.h"

typedef struct Gate Gate;

// It takes the transport, and must start it. That is a secure one, and has yet to open.
typedef void GateReceiver(void *user, Transport *transport);

// A NULL host is every address, and port 0 is any free one. Whether or not it succeeds, the loop
// must run before it is closed.
Gate *gate_open(uv_loop_t *loop, const char *host, uint16_t port, Error *error);
// NULL is allowed.
void gate_close(Gate *gate);

// With no receiver, connections are closed as they come.
void gate_listen(Gate *gate, GateReceiver *receiver, void *user);
// From now on it counts its traffic there. The meters must last as long as the loop runs.
void gate_meter(Gate *gate, Meters *meters);
// See guard_favour.
void gate_favour(Gate *gate, OriginTest *test, void *user);

// From now on, newcomers must prove this password. NULL or empty for none.
void gate_set_password(Gate *gate, const char *password);
bool gate_has_password(const Gate *gate);
// Takes a connection that came by another way, such as a relay, as if it had come to the port.
void gate_adopt(Gate *gate, Transport *line);

// The user's key, which the gate shows to all who come.
const Identity *gate_identity(const Gate *gate);
const struct sockaddr_storage *gate_address(const Gate *gate);
DatagramSocket *gate_datagrams(Gate *gate);
