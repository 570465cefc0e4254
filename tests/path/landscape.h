// Seeded maps of the kinds that trouble path finders, and places on them.
#pragma once

#include "shared/base/random.h"
#include "shared/content/map.h"

typedef enum Landscape {
    LANDSCAPE_NOISE,
    LANDSCAPE_BLOBS,
    LANDSCAPE_ROOMS,
    LANDSCAPE_MAZE,
    LANDSCAPE_SPIRAL,
    LANDSCAPE_COUNT,
} Landscape;

// Its gaps are made for a walker of `gap` cells, though not all of them fit one.
Map *landscape_create(Landscape kind, int32_t width, int32_t height, int32_t gap, Random *random);

// The part outside the map is ignored.
void landscape_fill(Map *map, CellRect rect, CellKind kind);

// These may lie partly or wholly outside the map.
CellRect landscape_any_rect(const Map *map, int32_t longest_side, Random *random);
Vec2 landscape_any_point(const Map *map, Random *random);
