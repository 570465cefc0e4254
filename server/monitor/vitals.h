// A server's figures at one moment, and how they are told to whoever watches it. They name nobody,
// and give away nothing of the match.
#pragma once

#include <stdio.h>

#include "net/meter.h"
#include "server/server.h"

enum {
    VITALS_STALL_MS = 30000 // at the lowest speed, a tick lasts 5 s
};

typedef struct Vitals {
    bool playing, paused;
    Tick tick;
    uint32_t players, spectators, ais, open_seats;
    uint32_t worst_round_trip_ms;
    ServerWork work;
    Meters meters;
    double start_time, cpu_seconds; // the first is since 1970
    size_t resident_bytes;
} Vitals;

// In a line. False if the match has stalled.
bool vitals_print_health(const Vitals *vitals, FILE *out);
// In version 0.0.4 of Prometheus's text format.
void vitals_print_metrics(const Vitals *vitals, FILE *out);
