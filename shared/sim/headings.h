// Sets of headings, for finding an open way among obstacles.
#pragma once

#include "shared/base/fixed.h"
#include "shared/base/lanes.h"

// A bit for each 1/64 of a turn.
typedef uint64_t Headings;

enum {
    HEADING_COUNT = 64,
    HEADING_STEP = FULL_TURN / HEADING_COUNT
};

// The headings nearest to four vectors, or very nearly. None may be zero.
static inline Ints headings_of(Floats x, Floats y) {
    // Round a square's edge, where a quarter turn is 1; then bent to follow the circle.
    Floats share = lanes_abs(y) / (lanes_abs(x) + lanes_abs(y));
    Floats quarter = share + 0.47F * share * (1 - share) * (2 * share - 1);
    Floats turn = lanes_negate_where(y < 0, lanes_choose(x < 0, 2 - quarter, quarter));
    return lanes_truncate(turn * (HEADING_COUNT / 4.0F) + (HEADING_COUNT + 0.5F)) &
           (HEADING_COUNT - 1);
}

static inline int32_t heading_of(float x, float y) {
    return headings_of(lanes_of(x), lanes_of(y))[0];
}

// Moves every heading of a set to the right; `steps` may be any number.
static inline Headings headings_turned(Headings headings, int32_t steps) {
    return headings << (steps & (HEADING_COUNT - 1)) | headings >> (-steps & (HEADING_COUNT - 1));
}

// `count` headings, from `first` to the right.
static inline Headings headings_arc(int32_t first, int32_t count) {
    return headings_turned((1ULL << count) - 1, first);
}
