// A number for each cell of a grid. Outside it, the nearest cell counts.
#pragma once

#include "shared/base/macros.h"
#include "shared/content/map.h"

typedef struct Field {
    int32_t width, height;
    float *values; // row by row
} Field;

// All zero.
Field field_create(int32_t width, int32_t height);
// 1 on the cells of some kinds, given as a bit for each CellKind, and 0 on the rest.
Field field_of_kinds(const Map *map, uint32_t kinds);
// How far each cell is from one of those kinds, in metres, up to `limit`. The way does not lead
// through the kinds in `barriers`, nor far round them.
Field field_of_distance(const Map *map, uint32_t kinds, uint32_t barriers, float limit);
void field_free(Field *field);

// Each pass spreads a value by one cell.
void field_blur(Field *field, int passes);
// Between cells; the middle of the first is at (0.5, 0.5).
float field_sample(const Field *field, float x, float y);

static inline float field_at(const Field *field, int32_t x, int32_t y) {
    return field
        ->values[CLAMP(y, 0, field->height - 1) * field->width + CLAMP(x, 0, field->width - 1)];
}

static inline bool cell_is_among(Cell cell, uint32_t kinds) {
    return kinds >> cell.kind & 1;
}
