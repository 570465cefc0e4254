// Sight is drawn afresh each time, so it has no history to save or to get wrong. Each viewer ORs a
// disc into the layer of its level, a word at a time; a layer then counts only over ground that is
// no higher than it.
#include "shared/view/sight.h"

#include <string.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/content/rules.h"

enum {
    LARGEST_RADIUS = RULES_MAX_SIGHT / SIGHT_CELL
};

typedef struct Layer {
    uint64_t *seen;
    uint64_t *within_level; // the cells at this level or below
    int32_t top, bottom;    // the rows of `seen` that have been drawn on
} Layer;

struct Sight {
    const Map *map;
    int32_t width, height, stride;
    Layer layers[MAP_LEVELS];
    uint8_t half_spans[LARGEST_RADIUS + 1][LARGEST_RADIUS + 1]; // by radius and row
};

static int lowest_level(const Map *map, int32_t x, int32_t y) {
    int lowest = MAP_LEVELS - 1;
    for (int32_t i = 0; i < 4; i++) {
        Cell cell =
            map_cell(map, MIN(2 * x + i % 2, map->width - 1), MIN(2 * y + i / 2, map->height - 1));
        lowest = MIN(lowest, cell.level);
    }
    return lowest;
}

static void prepare_layers(Sight *sight) {
    for (int level = 0; level < MAP_LEVELS; level++) {
        sight->layers[level] = (Layer){
            .seen = memory_alloc((size_t)sight->stride * sight->height, sizeof(uint64_t)),
            .within_level = memory_alloc((size_t)sight->stride * sight->height, sizeof(uint64_t)),
            .top = sight->height,
        };
    }
    for (int32_t y = 0; y < sight->height; y++) {
        for (int32_t x = 0; x < sight->width; x++) {
            for (int level = lowest_level(sight->map, x, y); level < MAP_LEVELS; level++) {
                sight->layers[level].within_level[y * sight->stride + x / 64] |= 1ULL << x % 64;
            }
        }
    }
}

Sight *sight_create(const Map *map) {
    Sight *sight = NEW(Sight);
    sight->map = map;
    sight->width = (map->width + 1) / 2;
    sight->height = (map->height + 1) / 2;
    sight->stride = (sight->width + 63) / 64;
    prepare_layers(sight);
    for (int radius = 0; radius <= LARGEST_RADIUS; radius++) {
        for (int row = 0; row <= radius; row++) {
            sight->half_spans[radius][row] = (uint8_t)sqrt(radius * (radius + 1) - row * row);
        }
    }
    return sight;
}

void sight_destroy(Sight *sight) {
    if (!sight) {
        return;
    }
    for (int level = 0; level < MAP_LEVELS; level++) {
        free(sight->layers[level].seen);
        free(sight->layers[level].within_level);
    }
    free(sight);
}

// Sets the bits from `first` to `last`, both included.
static inline void set_span(uint64_t *row, uint32_t first, uint32_t last) {
    uint64_t bits = UINT64_MAX << first % 64;
    for (uint32_t word = first / 64; word < last / 64; word++) {
        row[word] |= bits;
        bits = UINT64_MAX;
    }
    row[last / 64] |= bits & UINT64_MAX >> (63 - last % 64);
}

void sight_add(Sight *sight, Vec2 position, Fixed range) {
    Cell cell = map_cell_at(sight->map, position);
    Layer *layer = &sight->layers[MIN(cell.level + (cell.kind == CELL_RAMP), MAP_LEVELS - 1)];
    int32_t radius = MIN((range + SIGHT_CELL / 2) / SIGHT_CELL, LARGEST_RADIUS);
    int32_t x = position.x >> SIGHT_CELL_BITS;
    int32_t y = position.y >> SIGHT_CELL_BITS;
    int32_t top = MAX(y - radius, 0);
    int32_t bottom = MIN(y + radius + 1, sight->height);
    layer->top = MIN(layer->top, top);
    layer->bottom = MAX(layer->bottom, bottom);

    const uint8_t *half_spans = sight->half_spans[radius];
    int32_t last = sight->width - 1;
    int32_t stride = sight->stride;
    for (int32_t row = top; row < bottom; row++) {
        int32_t half = half_spans[abs(row - y)];
        set_span(layer->seen + row * stride, MAX(x - half, 0), MIN(x + half, last));
    }
}

void sight_finish(Sight *sight, SightMask *out) {
    size_t words = (size_t)sight->stride * sight->height;
    if (out->width != sight->width || out->height != sight->height) {
        *out = (SightMask){sight->width, sight->height, sight->stride,
                           memory_resize(out->words, words, sizeof(uint64_t))};
    }
    memset(out->words, 0, words * sizeof(uint64_t));
    for (int level = 0; level < MAP_LEVELS; level++) {
        Layer *layer = &sight->layers[level];
        for (int32_t i = layer->top * sight->stride; i < layer->bottom * sight->stride; i++) {
            out->words[i] |= layer->seen[i] & layer->within_level[i];
            layer->seen[i] = 0;
        }
        layer->top = sight->height;
        layer->bottom = 0;
    }
}

void sight_mask_free(SightMask *mask) {
    free(mask->words);
    *mask = (SightMask){0};
}

bool sight_mask_sees_rect(const SightMask *mask, CellRect rect) {
    for (int32_t y = rect.top >> 1; y <= (rect.bottom - 1) >> 1; y++) {
        for (int32_t x = rect.left >> 1; x <= (rect.right - 1) >> 1; x++) {
            if (sight_mask_cell(mask, x, y)) {
                return true;
            }
        }
    }
    return false;
}
