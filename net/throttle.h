// Limits on rates. Time is passed in, in milliseconds.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Rate {
    uint32_t a_second;
    uint32_t at_once;
} Rate;

// Zeroed, it has its whole allowance.
typedef struct Throttle {
    uint64_t paid_ns; // the time by which all that was taken will have been earned
} Throttle;

// Takes the amount if it is there.
bool throttle_allow(Throttle *throttle, Rate rate, uint32_t amount, uint64_t now);
// Takes it in any case, and says how long to wait before taking more.
uint64_t throttle_charge(Throttle *throttle, Rate rate, uint32_t amount, uint64_t now);
// How much of what was taken has yet to be earned.
uint32_t throttle_owed(const Throttle *throttle, Rate rate, uint64_t now);

// A throttle for each of any number of senders, in fixed room. A few share one, but nobody can tell
// which.
typedef struct Throttles {
    uint64_t seed;
    Throttle slots[4096];
} Throttles;

void throttles_init(Throttles *throttles);
Throttle *throttles_find(Throttles *throttles, uint64_t sender);
