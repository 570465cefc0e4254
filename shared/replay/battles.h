// Finds the battles in a replay's marks.
#pragma once

#include "shared/replay/summary.h"

enum {
    MOST_BATTLES = 24
};

typedef struct Clash {
    Tick first, last;
    Tick peak;  // when it was heaviest,
    Vec2 place; // and where
    int64_t cost;
    int64_t losses[MAX_PLAYERS];
} Clash;

typedef struct Battles {
    uint32_t count;
    Clash clashes[MOST_BATTLES]; // in order of time
} Battles;

// The costliest, however little was lost.
Battles battles_find(const ReplayMarkArray *marks);
