// Counts the bytes that go through sockets, without the headers of IP, TCP and UDP.
#pragma once

#include <stdint.h>

typedef struct Meter {
    uint64_t received, sent;
} Meter;

typedef struct Meters {
    Meter tcp, udp;
} Meters;

// NULL is allowed.
static inline void meter_add(Meter *meter, Meter more) {
    if (meter) {
        meter->received += more.received;
        meter->sent += more.sent;
    }
}
