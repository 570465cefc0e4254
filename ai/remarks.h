// What a personality does in one think besides giving orders, as plain data. A zeroed one is
// nothing.
#pragma once

#include "shared/content/map.h"

enum {
    REMARK_SIZE = 160
};

typedef struct Remarks {
    bool resigns;
    bool pings; // at `point`, for its team
    Vec2 point;
    char words[REMARK_SIZE]; // for its team's chat, or empty
} Remarks;

static inline bool remarks_are_empty(const Remarks *remarks) {
    return !remarks->resigns && !remarks->pings && !remarks->words[0];
}

// Puts the point on the map, and makes the words printable. Anything at all may be in them.
void remarks_tidy(Remarks *remarks, const Map *map);
