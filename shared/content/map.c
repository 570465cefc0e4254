#include "shared/content/map.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

Map *map_create(const char *name, int32_t width, int32_t height) {
    Map *map = NEW(Map);
    text_copy_printable(map->name, sizeof map->name, name);
    map->width = width;
    map->height = height;
    map->cells = memory_alloc((size_t)width * height, sizeof *map->cells);
    return map;
}

void map_destroy(Map *map) {
    if (!map) {
        return;
    }
    free(map->cells);
    array_free(&map->starts);
    array_free(&map->deposits);
    free(map->path);
    free(map->tiles);
    array_free(&map->units);
    array_free(&map->regions);
    free(map);
}

const MapRegion *map_find_region(const Map *map, const char *name) {
    for (uint32_t i = 0; i < map->regions.count; i++) {
        if (strcmp(map->regions.items[i].name, name) == 0) {
            return &map->regions.items[i];
        }
    }
    return NULL;
}

bool map_region_contains(const MapRegion *region, Vec2 point) {
    double x = ((double)point.x - region->centre.x) / region->half.x;
    double y = ((double)point.y - region->centre.y) / region->half.y;
    return region->round ? x * x + y * y <= 1 : fabs(x) <= 1 && fabs(y) <= 1;
}
