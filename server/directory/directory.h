// Lists matches, tries whether their hosts can be reached, and relays for them. It stores nothing:
// a match is a live connection from its host. For the thread that runs its loop.
#pragma once

#include <uv.h>

#include "net/throttle.h"
#include "shared/base/error.h"
#include "shared/base/log.h"

typedef struct Directory Directory;

// "Each" is for one IPv4 address, or one IPv6 /64.
typedef struct Quotas {
    uint32_t connections, connections_each;
    uint32_t matches, matches_each;
    uint32_t relays, relays_each, relays_a_match;
    Rate requests_each;   // a connection or probe costs 1, and a long list more
    Rate relay_bytes;     // each way
    uint32_t patience_ms; // for a first memo, or for a host to pick up a guest
    uint32_t silence_ms;  // after which a host is dead, or a relay idle
    uint32_t probe_ms;
} Quotas;

typedef struct DirectoryDef {
    uv_loop_t *loop;
    const char *bind; // NULL for every address
    uint16_t port;    // 0 picks a free one
    Quotas quotas;
    const Log *log; // optional; must outlive it
} DirectoryDef;

Quotas directory_default_quotas(void);

// Whether or not it succeeds, the loop must run before it is closed.
Directory *directory_open(const DirectoryDef *def, Error *error);
// Cuts every connection. The loop then releases it.
void directory_close(Directory *directory);

const struct sockaddr_storage *directory_address(const Directory *directory);
