// Keeps round bodies out of blocked cells.
#pragma once

#include "shared/path/ground.h"
#include "shared/sim/body.h"

// How far a body may sink into a wall. Without it, a gap of exactly its width would take a miracle.
enum {
    WALL_GIVE = METRE / 32
};

bool walls_fit(const Ground *ground, Fixed radius, Vec2 position);

// Moves a body by `step`, sliding along whatever it meets. True if it met something.
bool walls_slide(const Ground *ground, Body *body, Vec2 *position, Vec2 step);

// The headings that lead straight into a wall that is close by.
Headings walls_headings(const Ground *ground, const Body *body, Vec2 position);

// From a point to the nearest point of a rectangle.
Fixed walls_distance(CellRect cells, Vec2 point);
