// Only the words of the mask round a change are worked on, so the cost follows the length of the
// fog's moving edge and not the size of the map.
#include "client/render/fog.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    CELL_METRES = SIGHT_CELL / METRE,
    WORD = 64,
};

#define FADE_SECONDS 0.35F

Fog fog_create(const Map *map) {
    Fog fog = {.width = (map->width + CELL_METRES - 1) / CELL_METRES,
               .height = (map->height + CELL_METRES - 1) / CELL_METRES};
    fog.stride = (fog.width + WORD - 1) / WORD;
    fog.light = memory_alloc((size_t)fog.width * fog.height, 1);
    fog.words = memory_alloc((size_t)fog.stride * fog.height, sizeof *fog.words);
    fog.busy = memory_alloc((size_t)fog.stride * fog.height, sizeof *fog.busy);
    return fog;
}

void fog_free(Fog *fog) {
    free(fog->light);
    free(fog->words);
    free(fog->busy);
}

static void take_word(Fog *fog, int32_t column, int32_t row, uint64_t word) {
    uint64_t change = fog->words[row * fog->stride + column] ^ word;
    if (!change) {
        return;
    }
    fog->words[row * fog->stride + column] = word;
    int32_t left = MAX(column - (int32_t)(change & 1), 0);
    int32_t right = MIN(column + (int32_t)(change >> (WORD - 1)), fog->stride - 1);
    for (int32_t y = MAX(row - 1, 0); y <= MIN(row + 1, fog->height - 1); y++) {
        for (int32_t x = left; x <= right; x++) {
            fog->busy[y * fog->stride + x] = true;
        }
    }
}

// A cell and those above and below it, weighted 1, 2, 1.
static int32_t column_sum(const Fog *fog, int32_t x, int32_t y) {
    x = CLAMP(x, 0, fog->width - 1);
    const uint64_t *words = fog->words + x / WORD;
    int bit = x % WORD;
    return (int32_t)((words[MAX(y - 1, 0) * fog->stride] >> bit & 1) +
                     2 * (words[y * fog->stride] >> bit & 1) +
                     (words[MIN(y + 1, fog->height - 1) * fog->stride] >> bit & 1));
}

// True while there is still a way to go.
static bool fade_word(Fog *fog, int32_t column, int32_t y, int32_t step) {
    bool busy = false;
    int32_t first = column * WORD, end = MIN(first + WORD, fog->width);
    int32_t left = column_sum(fog, first - 1, y), middle = column_sum(fog, first, y);
    for (int32_t x = first; x < end; x++) {
        int32_t right = column_sum(fog, x + 1, y);
        uint8_t *light = &fog->light[y * fog->width + x];
        int32_t gap = (left + 2 * middle + right) * 255 / 16 - *light;
        *light = (uint8_t)(*light + CLAMP(gap, -step, step));
        busy = busy || abs(gap) > step;
        left = middle;
        middle = right;
    }
    return busy;
}

void fog_update(Fog *fog, const SightMask *mask, float seconds) {
    for (int32_t y = 0; y < fog->height; y++) {
        for (int32_t x = 0; x < fog->stride; x++) {
            bool covered = mask && y < mask->height && x < mask->stride;
            take_word(fog, x, y,
                      covered ? mask->words[y * mask->stride + x]
                      : mask  ? 0
                              : UINT64_MAX);
        }
    }
    int32_t step = (int32_t)CLAMP(255 * seconds / FADE_SECONDS, 1, 255);
    fog->first_changed = fog->end_changed = 0;
    for (int32_t i = 0; i < fog->stride * fog->height; i++) {
        if (fog->busy[i]) {
            int32_t y = i / fog->stride;
            fog->busy[i] = fade_word(fog, i % fog->stride, y, step);
            fog->first_changed = fog->end_changed ? fog->first_changed : y;
            fog->end_changed = y + 1;
        }
    }
}

uint8_t fog_light(const Fog *fog, float x, float y) {
    int32_t column = CLAMP((int32_t)x / CELL_METRES, 0, fog->width - 1);
    int32_t row = CLAMP((int32_t)y / CELL_METRES, 0, fog->height - 1);
    return fog->light[row * fog->width + column];
}
