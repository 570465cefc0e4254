#include "shared/path/openness.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    MOST_MOVES = 12
};

static size_t block_count(const Openness *openness) {
    return (size_t)(openness->columns + 2) * (openness->rows + 2);
}

static bool block_is_free(const Bitmap *cells, int32_t column, int32_t row) {
    uint64_t all = bits_lowest(OPENNESS_BLOCK);
    uint64_t common = all;
    for (int32_t y = 0; y < OPENNESS_BLOCK; y++) {
        common &= bitmap_window(cells, column * OPENNESS_BLOCK, row * OPENNESS_BLOCK + y);
    }
    return common == all;
}

// One of the two passes of a distance transform: a block learns from the four neighbours that were
// visited before it. `step` is 1 from the top left, or -1 from the bottom right.
static void spread(Openness *openness, CellRect blocks, int32_t step) {
    ptrdiff_t above = -step * (openness->columns + 2);
    for (int32_t i = 0; i < blocks.bottom - blocks.top; i++) {
        uint8_t *block = step > 0
                             ? openness_block(openness, blocks.left, blocks.top + i)
                             : openness_block(openness, blocks.right - 1, blocks.bottom - 1 - i);
        int32_t moves = block[-step];
        for (int32_t left = blocks.right - blocks.left; left > 0; left--, block += step) {
            int32_t least = MIN(block[above - 1], block[above + 1]);
            least = MIN(least, block[above]) + 1;
            least = MIN(least, *block);
            moves = MIN(least, moves + 1);
            *block = (uint8_t)moves;
        }
    }
}

// Notes which blocks have a blocked cell, and says whether that is news.
static bool mark_blocks(Openness *openness, const Bitmap *cells, CellRect blocks) {
    bool changed = false;
    for (int32_t row = blocks.top; row < blocks.bottom; row++) {
        for (int32_t column = blocks.left; column < blocks.right; column++) {
            uint8_t *block = openness_block(openness, column, row);
            if (block_is_free(cells, column, row) != (*block > 0)) {
                *block = *block > 0 ? 0 : MOST_MOVES;
                changed = true;
            }
        }
    }
    return changed;
}

void openness_update(Openness *openness, const Bitmap *cells, CellRect rect) {
    CellRect blocks = {rect.left / OPENNESS_BLOCK, rect.top / OPENNESS_BLOCK,
                       (rect.right - 1) / OPENNESS_BLOCK + 1,
                       (rect.bottom - 1) / OPENNESS_BLOCK + 1};
    if (!mark_blocks(openness, cells, blocks)) {
        return;
    }
    CellRect reach = {MAX(blocks.left - MOST_MOVES, 0), MAX(blocks.top - MOST_MOVES, 0),
                      MIN(blocks.right + MOST_MOVES, openness->columns),
                      MIN(blocks.bottom + MOST_MOVES, openness->rows)};
    for (int32_t row = reach.top; row < reach.bottom; row++) {
        uint8_t *line = openness_block(openness, 0, row);
        for (int32_t column = reach.left; column < reach.right; column++) {
            line[column] = line[column] > 0 ? MOST_MOVES : 0;
        }
    }
    spread(openness, reach, 1);
    spread(openness, reach, -1);
}

Openness openness_create(const Bitmap *cells) {
    Openness openness = {.columns = (cells->width - 1) / OPENNESS_BLOCK + 1,
                         .rows = (cells->height - 1) / OPENNESS_BLOCK + 1};
    openness.moves = memory_alloc(block_count(&openness), 1);
    openness_update(&openness, cells, (CellRect){0, 0, cells->width, cells->height});
    return openness;
}

Openness openness_copy(const Openness *openness) {
    Openness copy = *openness;
    copy.moves = memory_copy(openness->moves, block_count(openness));
    return copy;
}

void openness_free(Openness *openness) {
    free(openness->moves);
    openness->moves = NULL;
}
