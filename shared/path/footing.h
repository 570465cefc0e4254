// Where a walker of one width fits.
//
// The walker is taken to be the square round its circle. Its spots are the places where that square
// lines up with the cells, each named by its top left cell. Walking is then a matter of one bitmap,
// whatever the width: two free spots side by side are joined, and a walker between spots needs all
// of those round it.
#pragma once

#include "shared/path/bitmap.h"
#include "shared/path/openness.h"

typedef struct Footing {
    Bitmap spots;
    const Openness *openness;
    int32_t width;
} Footing;

// Where a line was stopped.
typedef struct Hit {
    double fraction; // of the line
    Spot wall;       // the blocked spot
    Spot before;     // the free one beside it, on the side that was struck
} Hit;

// `slack` is how far the square may overlap blocked cells: from 1 to just under half a metre. The
// walker must fit at `from`, with that slack. `hit` may be NULL.
bool footing_sweep(const Footing *footing, Vec2 from, Vec2 to, Fixed slack, Hit *hit);
// The same between two spots, with no slack to speak of. Takes the work from `budget`.
bool footing_sees(const Footing *footing, Spot from, Spot to, Hit *hit, int32_t *budget);

bool footing_fits(const Footing *footing, Vec2 point, Fixed slack);

// The nearest free spot whose square holds the point, so that no wall is between them.
bool footing_spot_under(const Footing *footing, Vec2 point, Spot *out);

static inline Vec2 footing_point(const Footing *footing, Spot spot) {
    Fixed half = footing->width * (METRE / 2);
    return (Vec2){spot.x * METRE + half, spot.y * METRE + half};
}

// Free or not.
static inline Spot footing_nearest_spot(const Footing *footing, Vec2 point) {
    Fixed offset = (footing->width - 1) * (METRE / 2);
    return (Spot){fixed_cell(point.x - offset), fixed_cell(point.y - offset)};
}

// A point in the coordinates that put spot n at n metres.
static inline Vec2 footing_among_spots(const Footing *footing, Vec2 point) {
    return vec2_sub(point, footing_point(footing, (Spot){0, 0}));
}
