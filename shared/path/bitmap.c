#include "shared/path/bitmap.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"

static size_t word_count(const Bitmap *bitmap) {
    return (size_t)bitmap->stride * (bitmap->height + 2 * BITMAP_MARGIN);
}

Bitmap bitmap_create(int32_t width, int32_t height) {
    Bitmap bitmap = {.width = width, .height = height, .stride = width / WORD_BITS + 3};
    bitmap.words = memory_alloc(word_count(&bitmap), sizeof *bitmap.words);
    return bitmap;
}

Bitmap bitmap_copy(const Bitmap *bitmap) {
    Bitmap copy = *bitmap;
    copy.words = memory_copy(bitmap->words, word_count(bitmap) * sizeof *bitmap->words);
    return copy;
}

void bitmap_free(Bitmap *bitmap) {
    free(bitmap->words);
    bitmap->words = NULL;
}

CellRect bitmap_clip(const Bitmap *bitmap, CellRect rect) {
    return (CellRect){CLAMP(rect.left, 0, bitmap->width), CLAMP(rect.top, 0, bitmap->height),
                      CLAMP(rect.right, 0, bitmap->width), CLAMP(rect.bottom, 0, bitmap->height)};
}

static uint64_t free_squares(const Bitmap *cells, int32_t side, int32_t x, int32_t y) {
    uint64_t near = UINT64_MAX;
    uint64_t far = UINT64_MAX;
    for (int32_t row = y; row < y + side; row++) {
        const uint64_t *word = bitmap_word(cells, x, row);
        near &= word[0];
        far &= word[1];
    }
    uint64_t squares = near;
    for (int32_t shift = 1; shift < side; shift++) {
        squares &= near >> shift | far << (WORD_BITS - shift);
    }
    return squares;
}

void bitmap_find_squares(Bitmap *squares, const Bitmap *cells, int32_t side, CellRect rect) {
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        for (int32_t x = rect.left & -WORD_BITS; x < rect.right; x += WORD_BITS) {
            *bitmap_word(squares, x, y) = free_squares(cells, side, x, y);
        }
    }
}
