// How much the picture may cost.
#pragma once

#include <stdint.h>

typedef enum Quality {
    QUALITY_LOW,
    QUALITY_MEDIUM, // adds a shadow map, anti-aliasing, shade in creases and glow
    QUALITY_HIGH,
} Quality;

// What a quality stands for.
typedef struct Budget {
    int32_t samples;     // for each pixel; 0 for no anti-aliasing
    int32_t shadow_size; // of the shadow map; 0 for painted shadows alone
    uint32_t crowd;      // how many things in view make it save all that it may
    float error;         // how many pixels a simplified model may then stray by
    float least_prop;    // the size in pixels below which trees and boulders are left out
    int32_t chunks;      // of land in view; beyond that it is drawn coarser
    uint32_t particles, tracks;
} Budget;

static inline Budget quality_budget(Quality quality) {
    const Budget budgets[] = {
        [QUALITY_LOW] = {0, 0, 240, 2.5F, 9, 50, 800, 400},
        [QUALITY_MEDIUM] = {4, 2048, 1500, 1.3F, 5, 100, 5000, 2500},
        [QUALITY_HIGH] = {8, 4096, 4000, 0.9F, 3, 160, 8000, 5000},
    };
    return budgets[quality];
}
