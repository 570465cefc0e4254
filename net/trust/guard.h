// A server's side of trust: it makes each connection secure, and asks for the password. For the
// thread that runs its loop.
#pragma once

#include "net/throttle.h"
#include "net/transport.h"
#include "net/trust/identity.h"

typedef struct Guard Guard;

typedef struct GuardDef {
    uv_loop_t *loop;
    const Identity *identity; // must outlive it
    // Each of these may be zero, for the usual.
    uint32_t penalty_ms; // for each wrong password
    Rate handshakes;     // from each address
    Rate all_handshakes;
} GuardDef;

Guard *guard_create(const GuardDef *def);
// Transports that have not opened are ended. The loop then releases it. NULL is allowed.
void guard_destroy(Guard *guard);

// NULL or empty for none. Those who were proving the old one are turned away.
void guard_set_password(Guard *guard, const char *password);
bool guard_has_password(const Guard *guard);

// Whether somebody at that address_origin has a place on the server.
typedef bool OriginTest(void *user, uint64_t origin);
// Strangers elsewhere cannot use up the handshakes of those who pass the test. NULL for nobody.
void guard_favour(Guard *guard, OriginTest *test, void *user);

// Takes a bare line. Nothing comes out of the transport until the client has passed.
Transport *guard_secure(Guard *guard, Transport *line);
