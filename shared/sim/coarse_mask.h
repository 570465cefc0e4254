// Answers "is there anything near?" in a few instructions, so that a unit far from any fight sleeps
// through its looks without asking the spatial index.
#pragma once

#include "shared/base/macros.h"
#include "shared/sim/state.h"

enum {
    COARSE_BITS = FIXED_BITS + 5,
    COARSE_LAST = 63
};

_Static_assert((COARSE_LAST + 1) << COARSE_BITS >= MAP_MAX_SIZE * METRE, "it covers any map");

static inline void coarse_mask_mark(CoarseMask *mask, Vec2 point) {
    mask->rows[point.y >> COARSE_BITS] |= 1ULL << (point.x >> COARSE_BITS);
}

// False only if no mark is within the distance.
static inline bool coarse_mask_near(const CoarseMask *mask, Vec2 point, Fixed distance) {
    int32_t left = MAX((point.x - distance) >> COARSE_BITS, 0);
    int32_t right = MIN((point.x + distance) >> COARSE_BITS, COARSE_LAST);
    int32_t bottom = MIN((point.y + distance) >> COARSE_BITS, COARSE_LAST);
    uint64_t marks = 0;
    for (int32_t y = MAX((point.y - distance) >> COARSE_BITS, 0); y <= bottom; y++) {
        marks |= mask->rows[y];
    }
    return marks & UINT64_MAX << left & UINT64_MAX >> (COARSE_LAST - right);
}
