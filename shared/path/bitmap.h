// One bit for each place on a grid, set where the place is free. All round it is a blocked margin,
// so that looking a little past the edge needs no check.
#pragma once

#include <stddef.h>

#include "shared/content/map.h"

enum {
    WORD_BITS = 64,
    BITMAP_MARGIN = 16 // in rows; to the left and right it is a word
};

// A place on a grid, or a step from one to another.
typedef struct Spot {
    int32_t x, y;
} Spot;

typedef ARRAY(Spot) SpotArray;

// The length of a way, coarse enough that the longest on any map fits.
typedef int32_t Cost;

enum {
    CELL_COST = 64,
    NO_WAY = INT32_MAX
};

typedef struct Bitmap {
    uint64_t *words;
    int32_t width, height;
    int32_t stride; // in words
} Bitmap;

// All blocked.
Bitmap bitmap_create(int32_t width, int32_t height);
Bitmap bitmap_copy(const Bitmap *bitmap);
void bitmap_free(Bitmap *bitmap);

// The part of a rectangle that is on the grid, which may be empty.
CellRect bitmap_clip(const Bitmap *bitmap, CellRect rect);

// Rewrites `rect` of `squares`, so that a bit says whether the square of `cells` that has its top
// left there is wholly free.
void bitmap_find_squares(Bitmap *squares, const Bitmap *cells, int32_t side, CellRect rect);

static inline uint64_t *bitmap_word(const Bitmap *bitmap, int32_t x, int32_t y) {
    return &bitmap->words[(ptrdiff_t)(y + BITMAP_MARGIN) * bitmap->stride + (x >> 6) + 1];
}

// For a place on the grid or in its margin.
static inline bool bitmap_get(const Bitmap *bitmap, int32_t x, int32_t y) {
    return *bitmap_word(bitmap, x, y) >> (x & 63) & 1;
}

static inline bool bitmap_contains(const Bitmap *bitmap, int32_t x, int32_t y) {
    return (uint32_t)x < (uint32_t)bitmap->width && (uint32_t)y < (uint32_t)bitmap->height;
}

// For any place at all.
static inline bool bitmap_is_free(const Bitmap *bitmap, int32_t x, int32_t y) {
    return bitmap_contains(bitmap, x, y) && bitmap_get(bitmap, x, y);
}

static inline void bitmap_put(Bitmap *bitmap, int32_t x, int32_t y, bool is_free) {
    uint64_t *word = bitmap_word(bitmap, x, y);
    *word = (*word & ~(1ULL << (x & 63))) | (uint64_t)is_free << (x & 63);
}

// The 64 places from (x, y) eastwards, the first in the lowest bit. x is from -64 to the width.
static inline uint64_t bitmap_window(const Bitmap *bitmap, int32_t x, int32_t y) {
    const uint64_t *word = bitmap_word(bitmap, x, y);
    return word[0] >> (x & 63) | word[1] << 1 << (63 - (x & 63));
}

// The lowest `count` bits, from 1 to 64.
static inline uint64_t bits_lowest(int32_t count) {
    return UINT64_MAX >> (WORD_BITS - count);
}

// These two need a bit that is set.
static inline int32_t bits_first(uint64_t bits) {
    return __builtin_ctzll(bits);
}

static inline int32_t bits_last(uint64_t bits) {
    return 63 - __builtin_clzll(bits);
}

// The lowest unbroken run of set bits.
static inline uint64_t bits_first_run(uint64_t bits) {
    return bits & ~(bits + (bits & -bits));
}

static inline bool spot_equal(Spot a, Spot b) {
    return a.x == b.x && a.y == b.y;
}

static inline Spot spot_add(Spot a, Spot b) {
    return (Spot){a.x + b.x, a.y + b.y};
}

static inline Spot spot_sub(Spot a, Spot b) {
    return (Spot){a.x - b.x, a.y - b.y};
}

// A quarter turn: to the right if `hand` is 1, and to the left if it is -1.
static inline Spot spot_turn(Spot step, int32_t hand) {
    return (Spot){-step.y * hand, step.x * hand};
}

// Positive when `point` is to the right of the line from one spot to the other.
static inline int32_t spot_side(Spot from, Spot to, Spot point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static inline Cost spot_distance(Spot a, Spot b) {
    Spot step = spot_sub(a, b);
    return (Cost)(sqrtf((float)(step.x * step.x + step.y * step.y)) * CELL_COST);
}
