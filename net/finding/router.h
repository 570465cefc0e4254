// A router that opens ports when asked, by either protocol. Every call blocks, for seconds if the
// router is silent.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Grant {
    GRANT_GIVEN,
    GRANT_TAKEN, // another outer port may do
    GRANT_REFUSED,
} Grant;

typedef struct Forward {
    bool udp;
    uint16_t inner, outer;
    uint32_t seconds;
} Forward;

typedef struct Router Router;

// The first field of each kind's own struct.
struct Router {
    // Opens or renews. The router may change the outer port and the time.
    Grant (*open)(Router *router, Forward *forward);
    void (*shut)(Router *router, const Forward *forward);
    // Its IPv4 address on the far side, or 0 if it will not say.
    uint32_t (*outer_host)(Router *router);
    void (*destroy)(Router *router);
};

// Each gives NULL if none answers. With a NULL `gateway` they search the network.
Router *router_find_natpmp(const char *gateway);
// `inner_host` is where to forward to, or NULL for the address that faces the router.
Router *router_find_upnp(const char *gateway, const char *inner_host);
