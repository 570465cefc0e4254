// Patterns that look natural, from 0 to 1. Their features are about 1 across. Each seed gives
// another pattern.
#pragma once

#include <stdint.h>

enum {
    NOISE_ENDLESS = 1 << 16 // a period longer than any map
};

// Unrelated from each point to the next.
float noise_white(int32_t x, int32_t y, uint32_t seed);
// Rolling. It repeats after `period`, a power of two.
float noise_smooth(float x, float y, int32_t period, uint32_t seed);
// Flat-topped blocks of many heights, with sloping sides and cracks between them.
float noise_crags(float x, float y, uint32_t seed);
