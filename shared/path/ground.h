// Where a walker of a given width can stand and go.
//
// A Terrain is prepared once from a map and never changes, so threads may share it. A Ground is a
// terrain with the structures that one observer knows of, and is for one thread.
#pragma once

#include "shared/content/map.h"

typedef struct Terrain Terrain;
typedef struct Ground Ground;

// The narrowest gap that a walker fits, in cells: from 1 to GROUND_MAX_WIDTH.
typedef uint8_t Width;

enum {
    GROUND_MAX_WIDTH = 8
};

static inline Width ground_width_for(Fixed radius) {
    return (Width)((2 * radius + METRE - 1) / METRE);
}

// Bit `w` of `widths` is set for each width that will be asked about. The map must outlive it.
Terrain *terrain_create(const Map *map, uint32_t widths);
void terrain_destroy(Terrain *terrain);

Ground *ground_create(const Terrain *terrain);
void ground_destroy(Ground *ground);

// Rectangles may overlap each other, the terrain and the map's edge. Each unblock undoes one block.
void ground_block(Ground *ground, CellRect rect);
void ground_unblock(Ground *ground, CellRect rect);

// Whether it could be unblocked: some block lies on each of its cells.
bool ground_is_covered(Ground *ground, CellRect rect);

// Outside the map is blocked.
bool ground_is_blocked(const Ground *ground, int32_t x, int32_t y);
// A distance from the point within which no cell is blocked. It is exact up to 4 m; beyond that it
// may fall short, never long.
Fixed ground_clearance(const Ground *ground, Vec2 point);

// Whether the square round the walker's circle overlaps no blocked cell.
bool ground_can_stand(const Ground *ground, Width width, Vec2 point);
// Whether a walker can go straight from one point to the other. The start is forgiven for being
// pressed against a wall or tucked round a corner, and the walker may graze 1/4 m on the way.
bool ground_line_is_clear(const Ground *ground, Width width, Vec2 from, Vec2 to);
// How far along that line it gets.
Fixed ground_clear_length(const Ground *ground, Width width, Vec2 from, Vec2 to);

// Each gives `point` itself if that will do. False only when there is no such place on the map.
bool ground_nearest_standing(const Ground *ground, Width width, Vec2 point, Vec2 *out);
bool ground_nearest_reachable(Ground *ground, Width width, Vec2 from, Vec2 point, Vec2 *out);

// The connected region of the standing place nearest to a point. Labels can only be compared, and
// only until the next block or unblock.
uint32_t ground_region(Ground *ground, Width width, Vec2 point);
// How many standing places a region has.
uint32_t ground_region_size(Ground *ground, Width width, uint32_t region);
