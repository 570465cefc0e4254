// What is asked of a map for matches, whether it is shipped or random.
#pragma once

#include "shared/content/map.h"

// Cell for cell, and start for start: by a half turn, or in a mirror for an odd number of seats.
// Four seats are alike by a quarter turn too.
void expect_symmetry(const Map *map);
// Each seat has three or four deposits at home, and walks much as far to its nearest ten.
void expect_like_prospects(const Map *map);
// A square walker gets to every start and deposit, with an extractor on each deposit.
void expect_reach(const Map *map, int32_t side);
// Whether a titan gets from one start to another wherever that many roadblocks stand, each of which
// is wide enough to shut a ramp or a ford. If so, it has more routes than there are roadblocks.
bool survives_roadblocks(const Map *map, uint32_t from, uint32_t to, uint32_t roadblocks);
