// A map, in cells of one metre. It never changes once loaded, so any thread may read it.
#pragma once

#include "shared/base/fixed.h"

enum {
    MAP_MAX_SIZE = 2048,
    MAP_LEVELS = 4,
    MAP_MAX_STARTS = 16,
    MAP_MAX_DEPOSITS = 1024,
    MAP_START_SIDE = 8,   // the open square that each start has at least
    MAP_DEPOSIT_SIDE = 4, // and each deposit
    MAP_MAX_UNITS = 10000,
    MAP_MAX_REGIONS = 256,
    MAP_NAME_SIZE = 64,
    MAP_LABEL_SIZE = 32, // of a region's name, or a placed unit's type
    MAP_DESCRIPTION_SIZE = 160,
};

typedef enum CellKind {
    CELL_GRASS,
    CELL_DIRT,
    CELL_SAND,
    CELL_RAMP, // climbs from its level to the next
    // The rest cannot be walked.
    CELL_WATER,
    CELL_CLIFF, // the edge of a plateau, and of that plateau's level
    CELL_ROCK,  // also stops every shot that is not ballistic
    CELL_KINDS,
} CellKind;

// Walkable cells of different levels meet only at a ramp: loading puts a cliff between any others.
typedef struct Cell {
    uint8_t kind : 4;
    uint8_t level : 4;
} Cell;

// The cells from (left, top) up to, but without, (right, bottom).
typedef struct CellRect {
    int32_t left, top, right, bottom;
} CellRect;

// A unit or structure that is there when a match starts.
typedef struct PlacedUnit {
    char type[MAP_LABEL_SIZE]; // a map is read without the rules, which may have no such type
    uint8_t player;            // from 0
    Vec2 position;
    Vec2 facing; // zero faces the middle of the map
    Vec2 home;   // that player's start, which a lobby may give to another seat; zero if none
    int line;    // in the map's file
} PlacedUnit;

typedef struct MapRegion {
    char name[MAP_LABEL_SIZE];
    Vec2 centre;
    Vec2 half;  // half its width and height
    bool round; // an ellipse, and not a rectangle
} MapRegion;

typedef struct Map {
    char name[MAP_NAME_SIZE];
    char description[MAP_DESCRIPTION_SIZE]; // one line, or empty
    int32_t width, height;
    Cell *cells;        // row by row
    Vec2Array starts;   // by seat; on whole metres
    Vec2Array deposits; // on whole metres

    // Only the machine that read the file has the rest. It would tell players what the fog hides.
    char *path;
    Cell *tiles; // as painted, before corners are rounded and cliffs raised; NULL if it was not
    ARRAY(PlacedUnit) units;
    ARRAY(MapRegion) regions;
} Map;

// All grass, with no start.
Map *map_create(const char *name, int32_t width, int32_t height);
void map_destroy(Map *map);

// NULL if there is none of that name.
const MapRegion *map_find_region(const Map *map, const char *name);
bool map_region_contains(const MapRegion *region, Vec2 point);

static inline bool map_has_cell(const Map *map, int32_t x, int32_t y) {
    return (uint32_t)x < (uint32_t)map->width && (uint32_t)y < (uint32_t)map->height;
}

// Outside the map is rock.
static inline Cell map_cell(const Map *map, int32_t x, int32_t y) {
    return map_has_cell(map, x, y) ? map->cells[y * map->width + x] : (Cell){CELL_ROCK, 0};
}

static inline Cell map_cell_at(const Map *map, Vec2 point) {
    return map_cell(map, fixed_cell(point.x), fixed_cell(point.y));
}

static inline bool map_contains(const Map *map, Vec2 point) {
    return map_has_cell(map, fixed_cell(point.x), fixed_cell(point.y));
}

static inline Vec2 map_extent(const Map *map) {
    return (Vec2){map->width * METRE, map->height * METRE};
}

static inline bool cell_is_walkable(Cell cell) {
    return cell.kind < CELL_WATER;
}

// Every cell that a square overlaps.
static inline CellRect cell_rect_around(Vec2 centre, Fixed half_side) {
    return (CellRect){fixed_cell(centre.x - half_side), fixed_cell(centre.y - half_side),
                      fixed_cell(centre.x + half_side + METRE - 1),
                      fixed_cell(centre.y + half_side + METRE - 1)};
}
