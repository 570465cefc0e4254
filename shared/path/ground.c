// A ground's cells, and keeping all that is derived from them up to date.
#include "shared/path/ground.h"

#include <assert.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/path/layers.h"

enum {
    PAGE = 32,
    PAGES_ACROSS = MAP_MAX_SIZE / PAGE,
    PAGE_COUNT = PAGES_ACROSS * PAGES_ACROSS
};

Ground *ground_create(const Terrain *terrain) {
    Ground *ground = NEW(Ground);
    ground->terrain = terrain;
    ground->cells = bitmap_copy(&terrain->cells);
    ground->openness = openness_copy(&terrain->openness);
    ground->covers = memory_alloc(PAGE_COUNT, sizeof *ground->covers);
    for (int32_t width = 1; width <= GROUND_MAX_WIDTH; width++) {
        if (terrain_has_width(terrain, width)) {
            Footing *footing = &ground->footings[width];
            *footing = (Footing){bitmap_copy(&terrain->spots[width]), &ground->openness, width};
            ground->regions[width] = regions_create(&footing->spots);
        }
    }
    return ground;
}

void ground_destroy(Ground *ground) {
    if (!ground) {
        return;
    }
    for (int32_t width = 1; width <= GROUND_MAX_WIDTH; width++) {
        regions_destroy(ground->regions[width]);
        bitmap_free(&ground->footings[width].spots);
    }
    for (int32_t page = 0; page < PAGE_COUNT; page++) {
        free(ground->covers[page]);
    }
    free(ground->covers);
    openness_free(&ground->openness);
    bitmap_free(&ground->cells);
    free(ground);
}

static uint16_t *covers_of(Ground *ground, int32_t x, int32_t y) {
    uint16_t **page = &ground->covers[y / PAGE * PAGES_ACROSS + x / PAGE];
    if (!*page) {
        *page = memory_alloc(PAGE * PAGE, sizeof **page);
    }
    return &(*page)[y % PAGE * PAGE + x % PAGE];
}

static void follow_change(Ground *ground, CellRect rect) {
    openness_update(&ground->openness, &ground->cells, rect);
    for (int32_t width = 1; width <= GROUND_MAX_WIDTH; width++) {
        if (terrain_has_width(ground->terrain, width)) {
            CellRect spots = {MAX(rect.left - width + 1, 0), MAX(rect.top - width + 1, 0),
                              rect.right, rect.bottom};
            bitmap_find_squares(&ground->footings[width].spots, &ground->cells, width, spots);
            regions_update(ground->regions[width], spots);
        }
    }
}

static void cover(Ground *ground, CellRect rect, int32_t added) {
    rect = bitmap_clip(&ground->cells, rect);
    bool changed = false;
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        for (int32_t x = rect.left; x < rect.right; x++) {
            uint16_t *covers = covers_of(ground, x, y);
            assert(*covers + added >= 0);
            *covers = (uint16_t)(*covers + added);
            bool is_free = *covers == 0 && bitmap_get(&ground->terrain->cells, x, y);
            changed |= is_free != bitmap_get(&ground->cells, x, y);
            bitmap_put(&ground->cells, x, y, is_free);
        }
    }
    if (changed) {
        follow_change(ground, rect);
    }
}

void ground_block(Ground *ground, CellRect rect) {
    cover(ground, rect, 1);
}

void ground_unblock(Ground *ground, CellRect rect) {
    cover(ground, rect, -1);
}

bool ground_is_covered(Ground *ground, CellRect rect) {
    rect = bitmap_clip(&ground->cells, rect);
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        for (int32_t x = rect.left; x < rect.right; x++) {
            if (*covers_of(ground, x, y) == 0) {
                return false;
            }
        }
    }
    return true;
}

bool ground_is_blocked(const Ground *ground, int32_t x, int32_t y) {
    return !bitmap_is_free(&ground->cells, x, y);
}

// The distance to the nearest blocked cell, up to the side of an openness block.
static Fixed clearance_near_walls(const Ground *ground, Vec2 point) {
    int32_t x = fixed_cell(point.x);
    int32_t y = fixed_cell(point.y);
    Vec2 inside = {point.x - x * METRE, point.y - y * METRE};
    int64_t least = fixed_square(OPENNESS_BLOCK * METRE);
    for (int32_t row = -OPENNESS_BLOCK; row <= OPENNESS_BLOCK; row++) {
        // The point's column is bit 32. The outermost bits stand in for walls that are too far.
        uint64_t walls = ~bitmap_window(&ground->cells, x - 32, y + row) | 1 | 1ULL << 63;
        Fixed east = bits_first(walls >> 32) * METRE - inside.x;
        Fixed west = (31 - bits_last(walls & UINT32_MAX)) * METRE + inside.x;
        Fixed across = CLAMP(east, 0, west);
        Fixed down = CLAMP(inside.y, row * METRE, (row + 1) * METRE) - inside.y;
        int64_t distance = fixed_square(across) + fixed_square(down);
        least = MIN(least, distance);
    }
    return (Fixed)sqrt((double)least);
}

Fixed ground_clearance(const Ground *ground, Vec2 point) {
    int32_t x = fixed_cell(point.x);
    int32_t y = fixed_cell(point.y);
    if (!bitmap_contains(&ground->cells, x, y)) {
        return 0;
    }
    int32_t cells = openness_at(&ground->openness, x, y);
    return cells > 0 ? cells * METRE : clearance_near_walls(ground, point);
}
