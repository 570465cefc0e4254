// What holds of every map, whether it came from a file or over the network.
#pragma once

#include "shared/content/faults.h"
#include "shared/content/map.h"
#include "shared/content/rules.h"

bool cell_is_valid(Cell cell);

// Turns each walkable cell that stands over a lower one, with no ramp to join them, into cliff.
void map_raise_cliffs(Map *map);

// Checks each cell, and that no cliff is missing between walkable ones.
bool map_check_cells(const Map *map, Error *error);

// Both take whole metres, and refuse a site without room or past the limit.
bool map_add_start(Map *map, int32_t x, int32_t y, Error *error);
bool map_add_deposit(Map *map, int32_t x, int32_t y, Error *error);

// Each placed unit must be of a type in the rules, and each structure on ground that can bear it.
bool map_check_units(const Map *map, const Rules *rules, Faults *faults);
