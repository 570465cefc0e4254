#include "server/match/stopwatch.h"

enum {
    STEPS = 1 << STOPWATCH_STEP_BITS
};

static unsigned bucket_of(uint64_t nanoseconds) {
    unsigned dropped = 63 - (unsigned)__builtin_clzll(nanoseconds | STEPS) - STOPWATCH_STEP_BITS;
    return dropped * STEPS + (unsigned)(nanoseconds >> dropped);
}

static uint64_t longest_in(unsigned bucket) {
    unsigned dropped = MAX(bucket / STEPS, 1) - 1;
    return ((uint64_t)(bucket - dropped * STEPS + 1) << dropped) - 1;
}

void stopwatch_add(Stopwatch *stopwatch, uint64_t nanoseconds) {
    stopwatch->count++;
    stopwatch->total += nanoseconds;
    stopwatch->longest = MAX(stopwatch->longest, nanoseconds);
    stopwatch->buckets[bucket_of(nanoseconds)]++;
}

TickTimes stopwatch_times(const Stopwatch *stopwatch) {
    unsigned bucket = 0;
    for (uint64_t below = stopwatch->buckets[0]; below * 100 < stopwatch->count * 99;) {
        below += stopwatch->buckets[++bucket];
    }
    return (TickTimes){.mean = stopwatch->total / MAX(stopwatch->count, 1),
                       .p99 = MIN(longest_in(bucket), stopwatch->longest),
                       .max = stopwatch->longest};
}
