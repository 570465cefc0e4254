// A bad line, on loopback: passes TCP and UDP between a port of its own and a server's, late, and
// with seeded losses. For the thread that runs its loop.
#pragma once

#include <stdbool.h>

#include <uv.h>

typedef struct Proxy Proxy;

// The same both ways. A zeroed one is perfect.
typedef struct Line {
    uint32_t delay_ms;  // one way
    uint32_t jitter_ms; // at most this much either side of that, so datagrams change places
    uint32_t loss_percent;
    bool blocks_datagrams;
    bool stalled; // nothing passes: datagrams are lost, and the stream waits
} Line;

// Bytes on the wire, with the headers of IPv4, TCP and UDP, and with acknowledgements, what was
// lost, and what was sent again.
typedef struct Traffic {
    uint64_t stream, datagrams;
} Traffic;

// To that port of 127.0.0.1. It ends the program if it can have no port.
Proxy *proxy_create(uv_loop_t *loop, uint16_t server_port, Line line, uint64_t seed);
// The loop must run on, to release the sockets.
void proxy_destroy(Proxy *proxy);

// For clients to join.
const char *proxy_address(const Proxy *proxy);
void proxy_set_line(Proxy *proxy, Line line);
// Closes each connection at both ends, and loses what was on its way. New ones may follow.
void proxy_cut(Proxy *proxy);

// All that has been sent toward the clients.
Traffic proxy_downstream(const Proxy *proxy);
