// Slow and plain answers, to hold the path finder to and to time it against. It shares no code with
// the path finder.
#pragma once

#include "shared/content/map.h"

// A walker `width` cells wide, on a map. Its places are named by their top left cell.
typedef struct Oracle Oracle;

Oracle *oracle_create(const Map *map, int32_t width);
void oracle_destroy(Oracle *oracle);

bool oracle_fits(const Oracle *oracle, int32_t x, int32_t y);
Vec2 oracle_centre(const Oracle *oracle, int32_t x, int32_t y);

// Equal for places that are joined, and 0 where the walker does not fit.
uint32_t oracle_region(const Oracle *oracle, int32_t x, int32_t y);

// Plain A* with a binary heap, between the centres of two places: eight directions, and no cutting
// of corners. In metres, or negative if there is no way.
double oracle_shortest(Oracle *oracle, Vec2 from, Vec2 to);

// Whether a square that slides along a line ever overlaps a blocked cell. `half_side` is in metres.
bool oracle_line_touches(const Map *map, Vec2 from, Vec2 to, double half_side);

// In metres.
double oracle_route_length(const Vec2Array *route);
