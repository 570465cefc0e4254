// Tries whether a server with a given key answers at an address. It sends a TLS handshake, and
// nothing else.
#pragma once

#include "net/transport.h"
#include "net/trust/identity.h"

typedef struct Probe Probe;

typedef struct ProbeDef {
    uv_loop_t *loop;
    struct sockaddr_storage address;
    Fingerprint key;
    const Identity *identity; // must outlive it
    uint32_t patience_ms;
    // Called once, from the loop, when the probe is gone.
    void (*done)(void *user, bool reached);
    void *user;
} ProbeDef;

Probe *probe_start(const ProbeDef *def);
// Before that call, prevents it. NULL is allowed.
void probe_cancel(Probe *probe);
