// One map's ground, water and stone on the graphics card.
#pragma once

#include "client/render/camera.h"
#include "client/render/programs.h"
#include "client/render/stats.h"

typedef struct Land Land;

// The relief must outlive it.
Land *land_create(const Relief *relief, vec3s sun);
void land_destroy(Land *land);

// Chooses the chunks in view, as fine as can be without going over a number; never the finest if
// `rough`.
void land_prepare(Land *land, const Camera *camera, int32_t most_chunks, bool rough);
// `surfaces` has a bit for each Surface to draw.
void land_draw(const Land *land, const GLuint programs[SURFACE_COUNT], uint32_t surfaces,
               StageStats *stats);
