// The spread of many durations, in a fixed space. A zeroed one is empty.
#pragma once

#include "net/result.h"

enum {
    STOPWATCH_STEP_BITS = 5, // each doubling is cut into 32, so a percentile is right to 3%
    STOPWATCH_BUCKETS = 64 << STOPWATCH_STEP_BITS,
};

typedef struct Stopwatch {
    uint64_t count, total, longest;
    uint32_t buckets[STOPWATCH_BUCKETS];
} Stopwatch;

void stopwatch_add(Stopwatch *stopwatch, uint64_t nanoseconds);
TickTimes stopwatch_times(const Stopwatch *stopwatch);
