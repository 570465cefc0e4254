// What lies on the ground, as pictures. Needs no OpenGL.
#pragma once

#include "client/render/art.h"
#include "client/render/picture.h"
#include "client/render/relief.h"

// A pixel for each cell, for the ground's shader. Red runs from lush grass to dirt, and green to
// sand. Blue is the distance into the water, with the shore at a half. Alpha is the sunlight that
// it catches.
Picture cover_create(const Relief *relief, vec3s sun);

// Tiling noise that roughens it: edges in red, patches in green, brush strokes in blue, ripples in
// alpha.
Picture cover_grain(void);

// The land from above, in the pack's colours, `size` pixels along its longer side.
Picture cover_chart(const Art *art, const Map *map, int32_t size);
