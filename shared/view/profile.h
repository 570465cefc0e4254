// Where the time of a tick went.
#pragma once

#include <stdint.h>

#define TICK_PARTS(X)            \
    X(PART_ORDERS, "orders")     \
    X(PART_PATHS, "paths")       \
    X(PART_INDEX, "index")       \
    X(PART_STEERING, "steering") \
    X(PART_SIGHT, "sight")       \
    X(PART_SHOTS, "shots")       \
    X(PART_SUPPLY, "supply")     \
    X(PART_ECONOMY, "economy")

#define TICK_PART_ENUMERATOR(part, name) part,
typedef enum TickPart {
    TICK_PARTS(TICK_PART_ENUMERATOR) TICK_PART_COUNT
} TickPart;
#undef TICK_PART_ENUMERATOR

// It reflects the whole world, fog and all, so it never goes to another machine.
typedef struct TickProfile {
    uint64_t nanoseconds[TICK_PART_COUNT];
} TickProfile;

const char *tick_part_name(TickPart part);
