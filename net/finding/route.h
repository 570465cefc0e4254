// Finds a way to a match: its addresses first, and then its relay. For the thread that runs its
// loop.
#pragma once

#include "net/finding/invite.h"
#include "net/transport.h"
#include "net/trust/identity.h"

typedef struct Route Route;

typedef struct RouteDef {
    uv_loop_t *loop;
    const Invite *invite;     // only for the call
    const Identity *identity; // must outlive it
    // Called once, from the loop, when the route is gone. It takes a line for visitor_secure, or
    // else gets NULL and the cause.
    void (*found)(void *user, Transport *line, const char *cause);
    void *user;
} RouteDef;

Route *route_start(const RouteDef *def);
// Before that call, prevents it.
void route_cancel(Route *route);
