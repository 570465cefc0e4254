#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/path/layers.h"

static Bitmap walkable_cells(const Map *map) {
    Bitmap cells = bitmap_create(map->width, map->height);
    for (int32_t y = 0; y < map->height; y++) {
        const Cell *row = &map->cells[y * map->width];
        for (int32_t left = 0; left < map->width; left += WORD_BITS) {
            uint64_t word = 0;
            for (int32_t x = MIN(left + WORD_BITS, map->width) - 1; x >= left; x--) {
                word = word << 1 | cell_is_walkable(row[x]);
            }
            *bitmap_word(&cells, left, y) = word;
        }
    }
    return cells;
}

Terrain *terrain_create(const Map *map, uint32_t widths) {
    Terrain *terrain = NEW(Terrain);
    terrain->widths = widths;
    terrain->cells = walkable_cells(map);
    terrain->openness = openness_create(&terrain->cells);
    for (int32_t width = 1; width <= GROUND_MAX_WIDTH; width++) {
        if (terrain_has_width(terrain, width)) {
            Bitmap *spots = &terrain->spots[width];
            *spots = bitmap_create(map->width, map->height);
            bitmap_find_squares(spots, &terrain->cells, width,
                                (CellRect){0, 0, map->width, map->height});
            terrain->atlases[width] = atlas_create(spots);
            terrain->fixes[width] = landmarks_survey(&terrain->atlases[width]);
        }
    }
    return terrain;
}

void terrain_destroy(Terrain *terrain) {
    if (!terrain) {
        return;
    }
    for (int32_t width = 1; width <= GROUND_MAX_WIDTH; width++) {
        free(terrain->fixes[width]);
        atlas_free(&terrain->atlases[width]);
        bitmap_free(&terrain->spots[width]);
    }
    openness_free(&terrain->openness);
    bitmap_free(&terrain->cells);
    free(terrain);
}
