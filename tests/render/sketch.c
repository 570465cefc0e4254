#include "tests/render/sketch.h"

#include "shared/base/random.h"

static void fill(Map *map, CellRect rect, Cell cell) {
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        for (int32_t x = rect.left; x < rect.right; x++) {
            if (map_has_cell(map, x, y)) {
                map->cells[y * map->width + x] = cell;
            }
        }
    }
}

Map *sketch_valley(void) {
    Map *map = map_create("valley", 96, 64);
    fill(map, (CellRect){48, 0, 96, 64}, (Cell){CELL_GRASS, 1});
    fill(map, (CellRect){47, 0, 48, 64}, (Cell){CELL_CLIFF, 1});
    fill(map, (CellRect){40, 27, 48, 37}, (Cell){CELL_CLIFF, 1});
    fill(map, (CellRect){40, 28, 48, 36}, (Cell){CELL_RAMP, 0});
    fill(map, (CellRect){8, 8, 24, 20}, (Cell){CELL_WATER, 0});
    fill(map, (CellRect){10, 44, 22, 56}, (Cell){CELL_ROCK, 0});
    array_push(&map->deposits, (Vec2){70 * METRE, 30 * METRE});
    return map;
}

Map *sketch_blots(int32_t width, int32_t height, uint64_t seed) {
    Map *map = map_create("blots", width, height);
    Random random = {seed};
    for (int32_t i = 0; i < width * height / 40; i++) {
        int32_t x = random_between(&random, -2, width), y = random_between(&random, -2, height);
        int32_t wide = random_between(&random, 1, 6), tall = random_between(&random, 1, 6);
        fill(map, (CellRect){x, y, x + wide, y + tall}, (Cell){CELL_ROCK, 0});
    }
    return map;
}
