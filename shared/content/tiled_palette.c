#include "shared/content/map_check.h"
#include "shared/content/tiled_parts.h"

enum {
    TILE_MASK = (1 << 28) - 1 // the bits above hold flips and turns
};

const char *const TILED_KINDS[CELL_KINDS + 1] = {
    [CELL_GRASS] = "grass", [CELL_DIRT] = "dirt",   [CELL_SAND] = "sand", [CELL_RAMP] = "ramp",
    [CELL_WATER] = "water", [CELL_CLIFF] = "cliff", [CELL_ROCK] = "rock", [CELL_KINDS] = NULL};

static void read_cell(Tile *tile) {
    XmlElement *kind = tiled_property(tile->element, "kind");
    XmlElement *level = tiled_property(tile->element, "level");
    tile->painted = kind != NULL;
    if (kind) {
        tile->cell.kind = xml_choice(kind, "value", TILED_KINDS) & 0xFU;
        tile->cell.level = xml_integer(level, "value", 0, MAP_LEVELS - 1) & 0xFU;
    }
    if (!cell_is_valid(tile->cell)) {
        xml_fault(level, "value", "a ramp cannot climb from the top level");
    }
}

// A tileset that has grown since the map was saved reaches into the numbers of the next.
static void read_tiles(Palette *palette, Tileset tileset) {
    for (XmlElement *each = xml_child(tileset.element, "tile"); each; each = xml_next(each)) {
        Tile tile = {tileset.first + xml_integer(each, "id", 0, TILE_MASK), .element = each};
        if (tiled_palette_tileset(palette, tile.number) == tileset.element) {
            read_cell(&tile);
            array_push(&palette->tiles, tile);
        }
    }
}

static void add_tileset(Palette *palette, TiledLinks *links, const char *from,
                        XmlElement *element) {
    Tileset tileset = {xml_integer(element, "firstgid", 1, TILE_MASK), element,
                       xml_text_or(element, "source", NULL) != NULL};
    for (uint32_t i = 0; i < palette->tilesets.count; i++) {
        if (palette->tilesets.items[i].first == tileset.first) {
            xml_fault(element, "firstgid", "two tiles have the number %u", tileset.first);
            return;
        }
    }
    if (tileset.linked) {
        tileset.element = tiled_load_linked(links, from, element, "source", "tileset");
    }
    array_push(&palette->tilesets, tileset);
}

static int compare_tiles(const void *a, const void *b) {
    return COMPARE(((const Tile *)a)->number, ((const Tile *)b)->number);
}

Palette tiled_palette_read(TiledLinks *links, const char *from, XmlElement *root) {
    Palette palette = {0};
    uint32_t count = 0;
    for (XmlElement *each = xml_child(root, "tileset"); each; each = xml_next(each)) {
        if (++count > TILED_MAX_LINKS) {
            xml_fault(each, NULL, "more tilesets than the limit of %d", TILED_MAX_LINKS);
            break;
        }
        add_tileset(&palette, links, from, each);
    }
    for (uint32_t i = 0; i < palette.tilesets.count; i++) {
        read_tiles(&palette, palette.tilesets.items[i]);
    }
    array_sort(&palette.tiles, compare_tiles);
    for (uint32_t i = 1; i < palette.tiles.count; i++) {
        const Tile *tile = &palette.tiles.items[i];
        if (tile->number == tile[-1].number) {
            xml_fault(tile->element, NULL, "two tiles have the number %u", tile->number);
            break;
        }
    }
    return palette;
}

void tiled_palette_free(Palette *palette) {
    for (uint32_t i = 0; i < palette->tilesets.count; i++) {
        if (palette->tilesets.items[i].linked) {
            xml_destroy(palette->tilesets.items[i].element);
        }
    }
    array_free(&palette->tilesets);
    array_free(&palette->tiles);
}

const Tile *tiled_palette_find(const Palette *palette, uint32_t number) {
    Tile key = {.number = number & TILE_MASK};
    return palette->tiles.count == 0 ? NULL
                                     : bsearch(&key, palette->tiles.items, palette->tiles.count,
                                               sizeof key, compare_tiles);
}

XmlElement *tiled_palette_tileset(const Palette *palette, uint32_t number) {
    Tileset found = {0};
    for (uint32_t i = 0; i < palette->tilesets.count; i++) {
        Tileset each = palette->tilesets.items[i];
        found = each.first <= (number & TILE_MASK) && each.first > found.first ? each : found;
    }
    return found.element;
}
