#include "shared/content/map_check.h"
#include "shared/content/tiled_parts.h"

enum {
    TILE_MASK = (1 << 28) - 1 // the bits above hold flips and turns
};

const char *const TILED_KINDS[CELL_KINDS + 1] = {
    [CELL_GRASS] = "grass", [CELL_DIRT] = "dirt",   [CELL_SAND] = "sand", [CELL_RAMP] = "ramp",
    [CELL_WATER] = "water", [CELL_CLIFF] = "cliff", [CELL_ROCK] = "rock", [CELL_KINDS] = NULL};

static void read_tileset(XmlElement *tileset, uint32_t first, Palette *palette) {
    for (XmlElement *tile = xml_child(tileset, "tile"); tile; tile = xml_next(tile)) {
        XmlElement *kind = tiled_property(tile, "kind");
        if (!kind) {
            continue;
        }
        XmlElement *level = tiled_property(tile, "level");
        Paint paint = {.tile = first + xml_integer(tile, "id", 0, TILE_MASK)};
        paint.cell.kind = xml_choice(kind, "value", TILED_KINDS) & 0xFU;
        paint.cell.level = xml_integer(level, "value", 0, MAP_LEVELS - 1) & 0xFU;
        if (!cell_is_valid(paint.cell)) {
            xml_fault(level, "value", "a ramp cannot climb from the top level");
        }
        array_push(palette, paint);
    }
}

static int compare_paints(const void *a, const void *b) {
    return COMPARE(((const Paint *)a)->tile, ((const Paint *)b)->tile);
}

Palette tiled_palette_read(const MapFile *file, XmlElement *map, Faults *faults) {
    Palette palette = {0};
    uint32_t count = 0;
    for (XmlElement *tileset = xml_child(map, "tileset"); tileset; tileset = xml_next(tileset)) {
        if (++count > TILED_MAX_LINKS) {
            xml_fault(tileset, NULL, "more tilesets than the limit of %d", TILED_MAX_LINKS);
            break;
        }
        uint32_t first = xml_integer(tileset, "firstgid", 1, TILE_MASK);
        if (xml_text_or(tileset, "source", NULL)) {
            XmlElement *linked = tiled_load_linked(file, tileset, "source", "tileset", faults);
            read_tileset(linked, first, &palette);
            xml_destroy(linked);
        } else {
            read_tileset(tileset, first, &palette);
        }
    }
    array_sort(&palette, compare_paints);
    for (uint32_t i = 1; i < palette.count; i++) {
        if (palette.items[i].tile == palette.items[i - 1].tile) {
            xml_fault(xml_child(map, "tileset"), NULL, "two tiles have the number %u",
                      palette.items[i].tile);
            break;
        }
    }
    return palette;
}

const Cell *tiled_palette_find(const Palette *palette, uint32_t tile) {
    Paint key = {.tile = tile & TILE_MASK};
    const Paint *paint = palette->count == 0 ? NULL
                                             : bsearch(&key, palette->items, palette->count,
                                                       sizeof key, compare_paints);
    return paint ? &paint->cell : NULL;
}
