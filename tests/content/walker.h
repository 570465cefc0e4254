// A plain search over every metre of a map, which owes nothing to the loader's own survey.
#pragma once

#include "shared/content/map.h"

// Where a square walker can get to from one place.
typedef struct Walker {
    int32_t row;
    int32_t *tenths; // of a metre, to each corner of each cell
} Walker;

Walker walker_create(const Map *map, Vec2 start, int32_t side);
void walker_destroy(Walker *walker);

// In metres; -1 if it cannot get within `reach` metres of the point.
int32_t walker_distance(const Walker *walker, const Map *map, Vec2 point, int32_t reach);

// Turns a square to rock.
void map_block_square(Map *map, Vec2 centre, int32_t side);
