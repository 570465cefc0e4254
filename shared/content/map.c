#include "shared/content/map.h"

#include "shared/base/memory.h"
#include "shared/base/text.h"

Map *map_create(const char *name, int32_t width, int32_t height) {
    Map *map = NEW(Map);
    text_copy(map->name, sizeof map->name, name);
    text_make_printable(map->name);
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
    free(map);
}
