// The distance over an atlas from a few far-flung gates to all others. Two places are at least as
// far apart as their distances from any landmark differ, which on winding terrain says much more
// than the straight line does.
#pragma once

#include "shared/path/atlas.h"

enum {
    LANDMARK_COUNT = 8
};

// Each connected region has its own landmarks.
typedef struct Fix {
    Cost distances[LANDMARK_COUNT];
} Fix;

// One for each gate, or NULL for terrain so open that they would not pay. The caller frees it.
Fix *landmarks_survey(const Atlas *atlas);

static inline Cost landmarks_distance(const Fix *a, const Fix *b) {
    Cost most = 0;
    for (int32_t i = 0; i < LANDMARK_COUNT; i++) {
        Cost difference = abs(a->distances[i] - b->distances[i]);
        most = difference > most ? difference : most;
    }
    return most;
}
