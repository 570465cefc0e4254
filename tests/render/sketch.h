// Small maps for the renderer's tests.
#pragma once

#include "shared/content/map.h"

// 96 by 64 m. From x = 48 on it is a plateau, behind a cliff at x = 47 with a ramp from (40, 28) to
// (48, 36). There is a lake from (8, 8) to (24, 20), a rock from (10, 44) to (22, 56), and a
// deposit at (70, 30).
Map *sketch_valley(void);

// Grass with blots of rock, from single cells up.
Map *sketch_blots(int32_t width, int32_t height, uint64_t seed);
