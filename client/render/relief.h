// The height of the ground. The client's world is in metres: x east, y south and z up. A relief
// needs no OpenGL and never changes, so any thread may read it.
#pragma once

#include <cglm/types-struct.h>

#include "client/render/field.h"

// The kinds of cell that are drawn as bare stone, which stands clear of the ground beside it.
enum {
    STONE_KINDS = 1 << CELL_CLIFF | 1 << CELL_ROCK
};

#define RELIEF_LEVEL_HEIGHT 4.0F
// No ground is outside these heights.
#define RELIEF_LOWEST (-1.0F)
#define RELIEF_HIGHEST 23.0F

typedef struct Relief Relief;

typedef struct Ray {
    vec3s origin;
    vec3s direction; // of length 1
} Ray;

// The map must outlive it.
Relief *relief_create(const Map *map);
void relief_destroy(Relief *relief);
const Map *relief_map(const Relief *relief);

// Outside the map, that of the nearest edge. Over water, that of its surface.
float relief_height(const Relief *relief, float x, float y);

// The same, and how much the ground rises in a metre to the east and to the south.
float relief_slope(const Relief *relief, float x, float y, vec2s *rise);
// The lie of the land, with no rock and no sudden step: what a camera follows.
float relief_broad_height(const Relief *relief, float x, float y);
// Where flyers are: clear of the ground, and as smooth.
float relief_flight_height(const Relief *relief, float x, float y);
// The point on which a thing stands, or at which it flies.
vec3s relief_foot(const Relief *relief, vec2s at, bool aloft);
// The height at the middle of each cell.
const Field *relief_heights(const Relief *relief);

// The first point of the ground that the ray meets. If that is not on the map, gives false and a
// point on the map's edge, toward where the ray comes down.
bool relief_pick(const Relief *relief, Ray ray, vec3s *out);

// The point of the ground at a position of the simulation.
vec3s relief_point(const Relief *relief, Vec2 position);
// And back.
Vec2 relief_position(vec3s point);
