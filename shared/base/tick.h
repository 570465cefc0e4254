// Game time.
#pragma once

#include <stdint.h>

typedef uint32_t Tick;

enum {
    TICKS_PER_SECOND = 20
};

static inline double tick_to_seconds(Tick tick) {
    return (double)tick / TICKS_PER_SECOND;
}
