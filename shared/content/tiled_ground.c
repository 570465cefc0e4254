// Tile layers are painted over each other on a canvas of tiles, which is then spread over cells.
// An infinite map keeps its layers in chunks, and is as large as what is painted on it.
#include "shared/base/memory.h"
#include "shared/content/map_check.h"
#include "shared/content/tiled_parts.h"

enum {
    CHUNK_SLACK = 256, // how far chunks may reach past what is painted
    MAX_TILES = 16 * TILED_MAX_SIDE * TILED_MAX_SIDE, // in all layers together
};

static const Cell UNPAINTED = {CELL_GRASS, 0};
static const CellRect NOWHERE = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};

// A whole layer, or one chunk of it.
typedef struct Patch {
    XmlElement *data, *holder;
    CellRect tiles;
} Patch;

typedef ARRAY(Patch) PatchArray;

typedef struct Canvas {
    CellRect area, painted;
    Cell *tiles;
} Canvas;

static int32_t width_of(CellRect rect) {
    return rect.right - rect.left;
}

static int32_t height_of(CellRect rect) {
    return rect.bottom - rect.top;
}

static CellRect join(CellRect a, CellRect b) {
    return (CellRect){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                      MAX(a.bottom, b.bottom)};
}

static CellRect read_rect(XmlElement *element) {
    CellRect rect;
    rect.left = xml_integer_or(element, "x", -TILED_MAX_COORDINATE, TILED_MAX_COORDINATE, 0);
    rect.top = xml_integer_or(element, "y", -TILED_MAX_COORDINATE, TILED_MAX_COORDINATE, 0);
    rect.right = rect.left + xml_integer(element, "width", 1, TILED_MAX_SIDE);
    rect.bottom = rect.top + xml_integer(element, "height", 1, TILED_MAX_SIDE);
    return rect;
}

// False unless the layer's offset is whole tiles.
static bool find_shift(XmlElement *root, const char *tile_side, double pixels, int32_t *tiles) {
    double shift = pixels != 0 ? pixels / xml_integer(root, tile_side, 1, INT16_MAX) : 0;
    *tiles = (int32_t)CLAMP(shift, -TILED_MAX_COORDINATE, TILED_MAX_COORDINATE);
    return *tiles == shift;
}

static Patch read_patch(XmlElement *data, XmlElement *holder, XmlElement *sized, int32_t x,
                        int32_t y) {
    CellRect rect = read_rect(sized);
    return (Patch){data, holder, {rect.left + x, rect.top + y, rect.right + x, rect.bottom + y}};
}

static void list_patches(XmlElement *root, TiledLayer layer, bool infinite, PatchArray *patches) {
    XmlElement *data = xml_only_child(layer.element, "data");
    int32_t x = 0, y = 0;
    if (!data) {
        xml_fault(layer.element, NULL, "<layer> needs a <data>");
    } else if (!find_shift(root, "tilewidth", layer.x, &x) ||
               !find_shift(root, "tileheight", layer.y, &y)) {
        xml_fault(layer.element, "offsetx",
                  "a tile layer's offset, with those of its groups, must be whole tiles");
    } else if (!infinite) {
        array_push(patches, read_patch(data, data, layer.element, x, y));
    }
    for (XmlElement *chunk = xml_child(data, "chunk"); infinite && chunk; chunk = xml_next(chunk)) {
        array_push(patches, read_patch(data, chunk, chunk, x, y));
    }
}

static Cell *tile_at(const Canvas *canvas, int32_t x, int32_t y) {
    return &canvas->tiles[(y - canvas->area.top) * width_of(canvas->area) + x - canvas->area.left];
}

static void paint(Canvas *canvas, Patch patch, const Palette *palette, Faults *faults) {
    IndexArray tiles = {0};
    int32_t width = width_of(patch.tiles);
    bool valid =
        tiled_data_read(patch.data, patch.holder, width * height_of(patch.tiles), &tiles, faults);
    for (uint32_t i = 0; valid && i < tiles.count; i++) {
        if (tiles.items[i] == 0) {
            continue;
        }
        int32_t x = patch.tiles.left + (int32_t)i % width;
        int32_t y = patch.tiles.top + (int32_t)i / width;
        const Tile *tile = tiled_palette_find(palette, tiles.items[i]);
        if (tile && tile->painted) {
            *tile_at(canvas, x, y) = tile->cell;
            canvas->painted = join(canvas->painted, (CellRect){x, y, x + 1, y + 1});
        } else {
            valid = xml_fault(patch.holder, NULL,
                              "the tile at column %d, row %d (number %u) has no property \"kind\" "
                              "in any tileset",
                              x, y, tiles.items[i]);
        }
    }
    array_free(&tiles);
}

static bool fits(XmlElement *root, CellRect tiles, int32_t slack) {
    return MAX(width_of(tiles), height_of(tiles)) <= TILED_MAX_SIDE + slack ||
           xml_fault(root, NULL, "the map is larger than the limit of %d tiles a side",
                     TILED_MAX_SIDE);
}

// `area` is what the canvas must cover even where there is no patch.
static bool create_canvas(Canvas *canvas, XmlElement *root, CellRect area,
                          const PatchArray *patches) {
    if (patches->count == 0) {
        return xml_fault(root, NULL, "the map has no tile layer with anything on it");
    }
    uint64_t total = 0;
    for (uint32_t i = 0; i < patches->count; i++) {
        CellRect tiles = patches->items[i].tiles;
        area = join(area, tiles);
        total += (uint64_t)width_of(tiles) * height_of(tiles);
    }
    if (total > MAX_TILES) {
        return xml_fault(root, NULL, "the layers hold more tiles than the limit of %d", MAX_TILES);
    }
    if (!fits(root, area, 2 * CHUNK_SLACK)) {
        return false;
    }
    size_t count = (size_t)width_of(area) * height_of(area);
    *canvas = (Canvas){area, NOWHERE, memory_alloc(count, sizeof *canvas->tiles)};
    for (size_t i = 0; i < count; i++) {
        canvas->tiles[i] = UNPAINTED;
    }
    return true;
}

static bool same_cell(Cell a, Cell b) {
    return a.kind == b.kind && a.level == b.level;
}

static Cell nearest_tile(const Map *map, int32_t x, int32_t y) {
    int32_t width = map->width / TILE_METRES;
    return map->tiles[CLAMP(y, 0, map->height / TILE_METRES - 1) * width + CLAMP(x, 0, width - 1)];
}

// Scale2x: where two like tiles meet at a tile's corner, they take that corner, so that a slanting
// shore has steps of one cell and not of one tile. A lone tile or a straight edge stays as it is.
static Cell cell_from_tiles(const Map *map, int32_t cell_x, int32_t cell_y) {
    int32_t x = cell_x / TILE_METRES;
    int32_t y = cell_y / TILE_METRES;
    int32_t toward_x = cell_x % TILE_METRES ? 1 : -1;
    int32_t toward_y = cell_y % TILE_METRES ? 1 : -1;
    Cell beside = nearest_tile(map, x + toward_x, y);
    Cell own = nearest_tile(map, x, y);
    bool corner = !same_cell(beside, own) &&
                  same_cell(beside, nearest_tile(map, x, y + toward_y)) &&
                  !same_cell(beside, nearest_tile(map, x - toward_x, y)) &&
                  !same_cell(beside, nearest_tile(map, x, y - toward_y));
    return corner ? beside : own;
}

Map *tiled_ground_spread(const char *name, Cell *tiles, int32_t width, int32_t height) {
    Map *map = map_create(name, width * TILE_METRES, height * TILE_METRES);
    map->tiles = tiles;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            map->cells[y * map->width + x] = cell_from_tiles(map, x, y);
        }
    }
    map_raise_cliffs(map);
    return map;
}

static Map *spread(const char *name, const Canvas *canvas, CellRect bounds) {
    int32_t width = width_of(bounds);
    Cell *tiles = memory_alloc((size_t)width * height_of(bounds), sizeof *tiles);
    for (int32_t i = 0; i < width * height_of(bounds); i++) {
        tiles[i] = *tile_at(canvas, bounds.left + i % width, bounds.top + i / width);
    }
    return tiled_ground_spread(name, tiles, width, height_of(bounds));
}

static bool crop(XmlElement *root, const Canvas *canvas, CellRect *bounds) {
    *bounds = canvas->painted;
    return bounds->left < bounds->right ? fits(root, *bounds, 0)
                                        : xml_fault(root, NULL, "nothing is painted on the map");
}

Map *tiled_ground_read(const MapFile *file, XmlElement *root, const TiledLayerArray *layers,
                       const Palette *palette, CellRect *bounds, Faults *faults) {
    uint32_t faults_before = faults->count;
    bool infinite = xml_flag_or(root, "infinite", false);
    *bounds = infinite ? NOWHERE : read_rect(root);
    PatchArray patches = {0};
    for (uint32_t i = 0; i < layers->count; i++) {
        list_patches(root, layers->items[i], infinite, &patches);
    }
    Canvas canvas = {0};
    Map *map = NULL;
    if (faults->count == faults_before && create_canvas(&canvas, root, *bounds, &patches)) {
        for (uint32_t i = 0; i < patches.count; i++) {
            paint(&canvas, patches.items[i], palette, faults);
        }
        if (faults->count == faults_before && (!infinite || crop(root, &canvas, bounds))) {
            map = spread(file->name, &canvas, *bounds);
        }
    }
    free(canvas.tiles);
    array_free(&patches);
    return map;
}
