// Places to stand round a structure or a site.
#pragma once

#include "shared/sim/state.h"

// Fills `out` with points all round a rectangle, about a body apart, where a unit of that type can
// stand clear of it.
void surroundings_find(const Ground *ground, CellRect cells, const ThingType *unit, Vec2Array *out);

// Keeps the points that are in the same region as `goal`, or, if none is or it is NULL, those in
// the largest region: the ones that are not shut in.
void surroundings_keep_open(Ground *ground, Width width, const Vec2 *goal, Vec2Array *points);

// The index of the point nearest to another. There must be one.
uint32_t surroundings_nearest(const Vec2Array *points, Vec2 point);
