// The height of the ground. The client's world is in metres: x east, y south and z up. A relief
// needs no OpenGL and never changes, so any thread may read it.
#pragma once

#include <cglm/types-struct.h>

#include "shared/content/map.h"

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

// The first point of the ground that the ray meets. If that is not on the map, gives false and a
// point on the map's edge, toward where the ray comes down.
bool relief_pick(const Relief *relief, Ray ray, vec3s *out);

// The point of the ground at a position of the simulation.
vec3s relief_point(const Relief *relief, Vec2 position);
// And back.
Vec2 relief_position(vec3s point);
