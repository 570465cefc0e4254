// A coarse distance to the nearest blocked cell, which lets collisions and long lines skip open
// ground. It is kept for blocks of 4 by 4 cells and has a ceiling, so a change stays local.
#pragma once

#include "shared/path/bitmap.h"

enum {
    OPENNESS_BLOCK = 4
};

typedef struct Openness {
    // King's moves to the nearest block that has a blocked cell, with a border of zeros all round.
    uint8_t *moves;
    int32_t columns, rows; // without the border
} Openness;

Openness openness_create(const Bitmap *cells);
Openness openness_copy(const Openness *openness);
void openness_free(Openness *openness);

// Follows a change to the cells in `rect`.
void openness_update(Openness *openness, const Bitmap *cells, CellRect rect);

static inline uint8_t *openness_block(const Openness *openness, int32_t column, int32_t row) {
    return &openness->moves[(row + 1) * (openness->columns + 2) + column + 1];
}

// At least this many cells are free on every side of a cell of the map, and of the whole block
// that it is in. It may be negative.
static inline int32_t openness_at(const Openness *openness, int32_t x, int32_t y) {
    return (*openness_block(openness, x >> 2, y >> 2) - 1) * OPENNESS_BLOCK;
}
