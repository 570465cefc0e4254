#include "client/render/climate.h"

enum {
    CELL_METRES = 8,
    SPREAD = 10, // passes of blur
};

Field climate_create(const Map *map) {
    Field climate = field_create(map->width / CELL_METRES + 1, map->height / CELL_METRES + 1);
    for (int32_t y = 0; y < map->height; y++) {
        float *row = climate.values + y / CELL_METRES * climate.width;
        for (int32_t x = 0; x < map->width; x++) {
            CellKind kind = map->cells[y * map->width + x].kind;
            // A beach is not a desert.
            row[x / CELL_METRES] +=
                (float)((kind == CELL_SAND) - 2 * (kind == CELL_GRASS || kind == CELL_WATER));
        }
    }
    field_blur(&climate, SPREAD);
    return climate;
}

bool climate_is_arid(const Field *climate, float x, float y) {
    return field_sample(climate, x / CELL_METRES, y / CELL_METRES) > 0;
}
