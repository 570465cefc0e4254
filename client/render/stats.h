// What a frame cost.
#pragma once

#include <stdint.h>

typedef struct StageStats {
    uint32_t draw_calls, triangles;
} StageStats;

static inline void stats_count(StageStats *stats, uint32_t triangles) {
    stats->draw_calls++;
    stats->triangles += triangles;
}
