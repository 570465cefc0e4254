// How long ticks took, in a histogram that is small enough to go with every report. A zeroed one is
// empty.
#pragma once

#include <stdint.h>

enum {
    TICK_TALLY_BOUNDS = 11
};

extern const uint64_t TICK_TALLY_BOUNDS_NS[TICK_TALLY_BOUNDS];

typedef struct TickTally {
    uint64_t count, total_ns;
    uint64_t within[TICK_TALLY_BOUNDS]; // how many took no longer than each bound
} TickTally;

void tick_tally_add(TickTally *tally, uint64_t nanoseconds);
void tick_tally_merge(TickTally *tally, const TickTally *more);
