// Where a client is looking, and so how well it needs to know each place.
#pragma once

#include "net/records.h"

typedef struct Focus {
    Vec2 least, most; // the corners of the screen, with a margin
    // The error that goes unseen, on the screen and off it.
    Fixed near_tolerance, far_tolerance;
    Grain near_grain, far_grain;
} Focus;

// An empty area is no camera: all is on the screen, and seen from close by.
Focus focus_of(CellRect camera);
// When errors this large must be left on the screen, rounding much finer is a waste.
void focus_blur(Focus *focus, Fixed error);
// Sees all, and tolerates nothing.
Focus focus_exact(void);

static inline bool focus_shows(const Focus *focus, Vec2 point) {
    return point.x >= focus->least.x && point.x < focus->most.x && point.y >= focus->least.y &&
           point.y < focus->most.y;
}

static inline Grain focus_grain(const Focus *focus, Vec2 point) {
    return focus_shows(focus, point) ? focus->near_grain : focus->far_grain;
}

// Whether health and single shots can be made out.
static inline bool focus_is_close(const Focus *focus) {
    return focus->near_grain <= GRAIN_FINE;
}
