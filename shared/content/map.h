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
    MAP_NAME_SIZE = 64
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

typedef struct Map {
    char name[MAP_NAME_SIZE];
    int32_t width, height;
    Cell *cells;        // row by row
    Vec2Array starts;   // by seat; on whole metres
    Vec2Array deposits; // on whole metres
} Map;

// All grass, with no start.
Map *map_create(const char *name, int32_t width, int32_t height);
void map_destroy(Map *map);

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
