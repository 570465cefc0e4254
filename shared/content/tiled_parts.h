// What the files that read a Tiled map share. Tiled writes much that the game has no use for, so
// none of them reports what it leaves unread.
#pragma once

#include "shared/content/map_file.h"
#include "shared/content/xml.h"

enum {
    TILE_METRES = 2,
    TILED_MAX_SIDE = MAP_MAX_SIZE / TILE_METRES,
    TILED_MAX_COORDINATE = 1 << 20, // in tiles
    TILED_MAX_LINKS = 64,           // tilesets, and likewise templates
    TILED_MAX_LINKED = 4 << 20,     // bytes, in all of those together
};

// tiled_links.c

typedef struct TiledLinks {
    const MapFile *file;
    Faults *faults;
    size_t loaded; // bytes
} TiledLinks;

// Loads the tileset or template that an attribute names. `from` is the link that led to the
// element's own file, or "" for the map. NULL after a fault.
XmlElement *tiled_load_linked(TiledLinks *links, const char *from, XmlElement *element,
                              const char *attribute, const char *root);
// The element's custom property of that name, or NULL.
XmlElement *tiled_property(XmlElement *element, const char *name);

// tiled_palette.c

// The values of a tile's property `kind`, ending with NULL.
extern const char *const TILED_KINDS[CELL_KINDS + 1];

typedef struct Tile {
    uint32_t number; // in the map
    XmlElement *element;
    bool painted; // it has a kind, and so a cell
    Cell cell;
} Tile;

typedef struct Tileset {
    uint32_t first; // its first tile's number
    XmlElement *element;
    bool linked;
} Tileset;

// The tiles of a map or a template that their tilesets say anything about, in order of number.
typedef struct Palette {
    ARRAY(Tileset) tilesets;
    ARRAY(Tile) tiles;
} Palette;

Palette tiled_palette_read(TiledLinks *links, const char *from, XmlElement *root);
void tiled_palette_free(Palette *palette);
// Each is NULL if there is none. Flips and turns make no difference.
const Tile *tiled_palette_find(const Palette *palette, uint32_t number);
XmlElement *tiled_palette_tileset(const Palette *palette, uint32_t number);

// tiled_data.c

// Replaces `tiles` with the `count` numbers in `holder`, which is `data` or one of its chunks.
bool tiled_data_read(XmlElement *data, XmlElement *holder, uint32_t count, IndexArray *tiles,
                     Faults *faults);

// tiled_ground.c

// With its groups' offsets added to its own, in pixels.
typedef struct TiledLayer {
    XmlElement *element;
    double x, y;
} TiledLayer;

typedef ARRAY(TiledLayer) TiledLayerArray;

// A map with terrain alone, or NULL after a fault. `bounds` gets the tiles that it covers.
Map *tiled_ground_read(const MapFile *file, XmlElement *root, const TiledLayerArray *layers,
                       const Palette *palette, CellRect *bounds, Faults *faults);

// The terrain of those tiles, given row by row. The map takes them over.
Map *tiled_ground_spread(const char *name, Cell *tiles, int32_t width, int32_t height);

// tiled_objects.c

// Adds the starts, deposits, placed units and regions.
void tiled_objects_read(TiledLinks *links, XmlElement *root, const TiledLayerArray *layers,
                        const Palette *palette, CellRect bounds, Map *map);
