#include "server/match/tick_tally.h"

// One is the length of a tick, past which a match falls behind.
const uint64_t TICK_TALLY_BOUNDS_NS[TICK_TALLY_BOUNDS] = {100000,   250000,    500000,   1000000,
                                                          2500000,  5000000,   10000000, 25000000,
                                                          50000000, 100000000, 250000000};

void tick_tally_add(TickTally *tally, uint64_t nanoseconds) {
    tally->count++;
    tally->total_ns += nanoseconds;
    for (int i = 0; i < TICK_TALLY_BOUNDS; i++) {
        tally->within[i] += nanoseconds <= TICK_TALLY_BOUNDS_NS[i];
    }
}

void tick_tally_merge(TickTally *tally, const TickTally *more) {
    tally->count += more->count;
    tally->total_ns += more->total_ns;
    for (int i = 0; i < TICK_TALLY_BOUNDS; i++) {
        tally->within[i] += more->within[i];
    }
}
