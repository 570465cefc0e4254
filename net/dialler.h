// Looks up a host, and tries each of its addresses, without blocking.
#pragma once

#include "net/transport.h"

typedef struct Dialler Dialler;

// Gets the transport, or else NULL and the cause. The dialler is gone by then.
typedef void Dialled(void *user, Transport *transport, const char *cause);

// `dialled` is called once, from the loop.
Dialler *dialler_start(uv_loop_t *loop, const char *host, uint16_t port, Dialled *dialled,
                       void *user);
// Before that call, prevents it.
void dialler_cancel(Dialler *dialler);
// Straight after the start, overrules the order that the system prefers.
void dialler_prefer_ipv4(Dialler *dialler);
