#include "net/throttle.h"

#include <string.h>

#include <sodium.h>

#include "shared/base/macros.h"
#include "shared/base/random.h"

enum {
    NS_IN_MS = 1000000,
    NS_IN_SECOND = 1000000000,
};

static uint64_t time_to_earn(Rate rate, uint32_t amount) {
    return (uint64_t)amount * NS_IN_SECOND / rate.a_second;
}

uint64_t throttle_charge(Throttle *throttle, Rate rate, uint32_t amount, uint64_t now) {
    throttle->paid_ns = MAX(throttle->paid_ns, now * NS_IN_MS) + time_to_earn(rate, amount);
    uint64_t credit = now * NS_IN_MS + time_to_earn(rate, rate.at_once);
    return throttle->paid_ns > credit ? (throttle->paid_ns - credit - 1) / NS_IN_MS + 1 : 0;
}

bool throttle_allow(Throttle *throttle, Rate rate, uint32_t amount, uint64_t now) {
    Throttle after = *throttle;
    if (throttle_charge(&after, rate, amount, now) > 0) {
        return false;
    }
    *throttle = after;
    return true;
}

uint32_t throttle_owed(const Throttle *throttle, Rate rate, uint64_t now) {
    uint64_t ahead_ns = throttle->paid_ns - MIN(throttle->paid_ns, now * NS_IN_MS);
    return (uint32_t)(ahead_ns * rate.a_second / NS_IN_SECOND);
}

void throttles_init(Throttles *throttles) {
    memset(throttles, 0, sizeof *throttles);
    randombytes_buf(&throttles->seed, sizeof throttles->seed);
}

Throttle *throttles_find(Throttles *throttles, uint64_t sender) {
    Random mixer = {throttles->seed ^ sender};
    return &throttles->slots[random_next(&mixer) % COUNT_OF(throttles->slots)];
}
