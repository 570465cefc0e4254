// Sight is drawn afresh each time, so it has no history to save or to get wrong. Each viewer ORs a
// ready-made disc into the layer of its level; a layer then counts only over ground that is no
// higher than it. Layers are kept as strips 64 cells wide, running north to south, with a margin
// all round: stamping a disc is then a straight run through memory with nothing to clip.
#include "shared/view/sight.h"

#include <string.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    STRIP = 64,
    LARGEST_RADIUS = RULES_MAX_SIGHT / SIGHT_CELL,
    MARGIN_ROWS = LARGEST_RADIUS + 1,
    MARGIN_STRIPS = LARGEST_RADIUS / STRIP + 1,
    DISC_ROWS = 2 * LARGEST_RADIUS + 2, // even
    DISC_STRIPS = 2 * LARGEST_RADIUS / STRIP + 1,
};

typedef uint64_t TwoRows __attribute__((vector_size(16), aligned(8), may_alias));

typedef struct Disc {
    bool drawn;
    uint64_t strips[DISC_STRIPS][DISC_ROWS];
} Disc;

typedef struct Layer {
    uint64_t *seen;         // in strips
    uint64_t *within_level; // in rows, as a mask: the cells at this level or below
    int32_t top, bottom;    // the rows of `seen` that have been drawn on
} Layer;

struct Sight {
    const Map *map;
    int32_t width, height, stride;
    int32_t strip_length;
    Layer layers[MAP_LEVELS];
    Disc discs[LARGEST_RADIUS + 1]; // by radius
};

static uint64_t *seen_at(const Sight *sight, const Layer *layer, int32_t strip, int32_t row) {
    return &layer->seen[(strip + MARGIN_STRIPS) * sight->strip_length + row + MARGIN_ROWS];
}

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
            .seen = memory_alloc((size_t)(sight->stride + 2 * MARGIN_STRIPS) * sight->strip_length,
                                 sizeof(uint64_t)),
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
    sight->strip_length = sight->height + 2 * MARGIN_ROWS;
    prepare_layers(sight);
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

static const Disc *disc_of(Sight *sight, int32_t radius) {
    Disc *disc = &sight->discs[radius];
    for (int32_t y = -radius; !disc->drawn && y <= radius; y++) {
        int32_t half = (int32_t)sqrt(radius * (radius + 1) - y * y);
        for (int32_t x = radius - half; x <= radius + half; x++) {
            disc->strips[x / STRIP][y + radius] |= 1ULL << x % STRIP;
        }
    }
    disc->drawn = true;
    return disc;
}

static void stamp(Sight *sight, Layer *layer, Vec2 position, Fixed range) {
    int32_t radius = MIN((range + SIGHT_CELL / 2) / SIGHT_CELL, LARGEST_RADIUS);
    int32_t left = (position.x >> SIGHT_CELL_BITS) - radius;
    int32_t top = (position.y >> SIGHT_CELL_BITS) - radius;
    layer->top = MIN(layer->top, MAX(top, 0));
    layer->bottom = MAX(layer->bottom, MIN(top + 2 * radius + 1, sight->height));

    const Disc *disc = disc_of(sight, radius);
    uint64_t shift = left & (STRIP - 1);
    for (int32_t strip = 0; strip <= 2 * radius / STRIP; strip++) {
        const TwoRows *rows = (const TwoRows *)disc->strips[strip];
        TwoRows *west = (TwoRows *)seen_at(sight, layer, (left >> 6) + strip, top);
        TwoRows *east = (TwoRows *)seen_at(sight, layer, (left >> 6) + strip + 1, top);
        for (int32_t i = 0; i <= radius; i++) {
            TwoRows bits = rows[i];
            west[i] |= bits << shift;
            east[i] |= bits >> 1 >> (STRIP - 1 - shift);
        }
    }
}

void sight_add(Sight *sight, Vec2 position, Fixed range) {
    Cell cell = map_cell_at(sight->map, position);
    stamp(sight, &sight->layers[MIN(cell.level + (cell.kind == CELL_RAMP), MAP_LEVELS - 1)],
          position, range);
}

void sight_add_aloft(Sight *sight, Vec2 position, Fixed range) {
    stamp(sight, &sight->layers[MAP_LEVELS - 1], position, range);
}

static void blank(const Sight *sight, SightMask *mask) {
    size_t words = (size_t)sight->stride * sight->height;
    if (mask->width != sight->width || mask->height != sight->height) {
        *mask = (SightMask){sight->width, sight->height, sight->stride,
                            memory_resize(mask->words, words, sizeof(uint64_t))};
    }
    memset(mask->words, 0, words * sizeof(uint64_t));
}

void sight_read_sky(const Sight *sight, SightMask *out) {
    blank(sight, out);
    for (int level = 0; level < MAP_LEVELS; level++) {
        const Layer *layer = &sight->layers[level];
        for (int32_t strip = 0; strip < sight->stride; strip++) {
            const uint64_t *seen = seen_at(sight, layer, strip, 0);
            for (int32_t row = layer->top; row < layer->bottom; row++) {
                out->words[row * sight->stride + strip] |= seen[row];
            }
        }
    }
}

void sight_finish(Sight *sight, SightMask *out) {
    blank(sight, out);
    for (int level = 0; level < MAP_LEVELS; level++) {
        Layer *layer = &sight->layers[level];
        for (int32_t strip = 0; strip < sight->stride; strip++) {
            uint64_t *seen = seen_at(sight, layer, strip, 0);
            for (int32_t row = layer->top; row < layer->bottom; row++) {
                out->words[row * sight->stride + strip] |=
                    seen[row] & layer->within_level[row * sight->stride + strip];
                seen[row] = 0;
            }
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
