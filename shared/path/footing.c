// A line is checked a row of spots at a time, since what it covers of a row is one range of bits,
// and leaps over the rows where the ground is open. Coordinates here put spot n at n metres.
#include "shared/path/footing.h"

#include "shared/base/macros.h"

enum {
    SLOPE_BITS = 24,
    ROWS_BETWEEN_LEAPS = 6,
    NO_WALL = INT32_MIN
};

// A line, mirrored if need be so that it runs south.
typedef struct Sweep {
    const Footing *footing;
    int64_t x, y;   // its start
    int64_t dx, dy; // dy is not negative
    int64_t slope;  // dx / dy
    int32_t flip;   // -1 if mirrored, or else 1
    int32_t reach;  // it touches the spots that are at most this far away on both axes
} Sweep;

static int32_t first_touched(int64_t coordinate, int32_t reach) {
    return (int32_t)((coordinate - reach + METRE - 1) >> FIXED_BITS);
}

static int32_t last_touched(int64_t coordinate, int32_t reach) {
    return (int32_t)((coordinate + reach) >> FIXED_BITS);
}

bool footing_fits(const Footing *footing, Vec2 point, Fixed slack) {
    Vec2 at = footing_among_spots(footing, point);
    int32_t reach = METRE - 1 - slack;
    int32_t left = first_touched(at.x, reach);
    int32_t right = last_touched(at.x, reach);
    int32_t top = first_touched(at.y, reach);
    int32_t bottom = last_touched(at.y, reach);
    const Bitmap *spots = &footing->spots;
    return bitmap_is_free(spots, left, top) && bitmap_get(spots, right, top) &&
           bitmap_get(spots, left, bottom) && bitmap_get(spots, right, bottom);
}

bool footing_spot_under(const Footing *footing, Vec2 point, Spot *out) {
    *out = footing_nearest_spot(footing, point);
    if (bitmap_is_free(&footing->spots, out->x, out->y)) {
        return true;
    }
    Spot cell = {fixed_cell(point.x), fixed_cell(point.y)};
    int64_t least = INT64_MAX;
    for (int32_t y = cell.y - footing->width + 1; y <= cell.y; y++) {
        for (int32_t x = cell.x - footing->width + 1; x <= cell.x; x++) {
            if (!bitmap_is_free(&footing->spots, x, y)) {
                continue;
            }
            int64_t distance = vec2_distance_squared(point, footing_point(footing, (Spot){x, y}));
            if (distance < least) {
                least = distance;
                *out = (Spot){x, y};
            }
        }
    }
    return least < INT64_MAX;
}

static inline int32_t first_wall_eastwards(const Bitmap *spots, int32_t y, int32_t x,
                                           int32_t last) {
    for (; x <= last; x += WORD_BITS) {
        uint64_t walls = ~bitmap_window(spots, x, y);
        if (walls) {
            x += bits_first(walls);
            return x <= last ? x : NO_WALL;
        }
    }
    return NO_WALL;
}

static inline int32_t first_wall_westwards(const Bitmap *spots, int32_t y, int32_t x,
                                           int32_t last) {
    for (; x >= last; x -= WORD_BITS) {
        uint64_t walls = ~bitmap_window(spots, x - 63, y);
        if (walls) {
            x -= 63 - bits_last(walls);
            return x >= last ? x : NO_WALL;
        }
    }
    return NO_WALL;
}

static inline int64_t x_after(const Sweep *sweep, int64_t descent) {
    return sweep->x + (descent * sweep->slope >> SLOPE_BITS);
}

// The column of the first blocked spot that the line touches in a row.
static inline int32_t wall_in_row(const Sweep *sweep, int32_t row) {
    int64_t enters = (int64_t)row * METRE - sweep->reach - sweep->y;
    int64_t leaves = enters + 2 * sweep->reach;
    int64_t from = enters > 0 ? x_after(sweep, enters) : sweep->x;
    int64_t to = leaves < sweep->dy ? x_after(sweep, leaves) : sweep->x + sweep->dx;
    const Bitmap *spots = &sweep->footing->spots;
    bool east = sweep->dx >= 0;
    int32_t first = east ? first_touched(from, sweep->reach) : last_touched(from, sweep->reach);
    int32_t y = row * sweep->flip;
    if (!bitmap_contains(spots, first, y)) {
        return first;
    }
    return east ? first_wall_eastwards(spots, y, first, last_touched(to, sweep->reach))
                : first_wall_westwards(spots, y, first, first_touched(to, sweep->reach));
}

// How many rows after this one, which is clear, are sure to be clear too.
static inline int32_t open_rows_after(const Sweep *sweep, int32_t row, float rows_per_cell) {
    int64_t descent = (int64_t)row * METRE - sweep->y;
    if (descent < 0 || descent > sweep->dy) {
        return 0;
    }
    const Footing *footing = sweep->footing;
    int32_t x = (int32_t)(x_after(sweep, descent) >> FIXED_BITS);
    int32_t cells = openness_at(footing->openness, x, row * sweep->flip) - footing->width - 1;
    int32_t rows = (int32_t)((float)cells * rows_per_cell) - 1;
    return MAX(rows, 0);
}

static Hit hit_on(const Sweep *sweep, int32_t column, int32_t row) {
    int32_t east = sweep->dx >= 0 ? 1 : -1;
    int64_t gap_x = ((int64_t)column * METRE - sweep->x) * east - sweep->reach;
    int64_t gap_y = (int64_t)row * METRE - sweep->y - sweep->reach;
    double by_x = sweep->dx != 0 ? (double)gap_x / (double)(sweep->dx * east) : -1;
    double by_y = sweep->dy != 0 ? (double)gap_y / (double)sweep->dy : -1;
    Spot wall = {column, row * sweep->flip};
    Spot step = by_x > by_y ? (Spot){east, 0} : (Spot){0, sweep->flip};
    Hit hit = {CLAMP(MAX(by_x, by_y), 0, 1), wall, spot_sub(wall, step)};
    if (!bitmap_is_free(&sweep->footing->spots, hit.before.x, hit.before.y)) {
        // It ran exactly into a corner, and so into the neighbour as well.
        hit.wall = hit.before;
        hit.before = spot_sub(wall, (Spot){east, sweep->flip});
    }
    return hit;
}

// The walker is in two rows at once, so a wall in the next one may come sooner.
static Hit first_hit(const Sweep *sweep, int32_t column, int32_t row, int32_t last_row) {
    Hit hit = hit_on(sweep, column, row);
    int32_t next = row < last_row ? wall_in_row(sweep, row + 1) : NO_WALL;
    if (next == NO_WALL) {
        return hit;
    }
    Hit other = hit_on(sweep, next, row + 1);
    return other.fraction < hit.fraction ? other : hit;
}

static bool sweep_line(const Footing *footing, Vec2 from, Vec2 to, Fixed slack, Hit *hit,
                       int32_t *budget) {
    int32_t flip = to.y < from.y ? -1 : 1;
    Sweep sweep = {.footing = footing,
                   .x = from.x,
                   .y = (int64_t)from.y * flip,
                   .dx = (int64_t)to.x - from.x,
                   .dy = ((int64_t)to.y - from.y) * flip,
                   .flip = flip,
                   .reach = METRE - 1 - slack};
    float rows_per_cell = 0;
    if (sweep.dy > 0) {
        sweep.slope = (int64_t)((double)sweep.dx * (1 << SLOPE_BITS) / (double)sweep.dy);
        rows_per_cell = (float)sweep.dy / (float)MAX(sweep.dy, llabs(sweep.dx));
    }
    int32_t last_row = last_touched(sweep.y + sweep.dy, sweep.reach);
    int32_t rows_to_leap = 2;
    *budget -= 2;
    for (int32_t row = first_touched(sweep.y, sweep.reach); row <= last_row; row++) {
        int32_t column = wall_in_row(&sweep, row);
        if (column != NO_WALL) {
            if (hit) {
                *hit = first_hit(&sweep, column, row, last_row);
            }
            return false;
        }
        if (--rows_to_leap == 0) {
            int32_t leap = open_rows_after(&sweep, row, rows_per_cell);
            rows_to_leap = leap > 0 ? 1 : ROWS_BETWEEN_LEAPS;
            row += leap;
            *budget -= rows_to_leap / 2 + 1;
        }
    }
    return true;
}

bool footing_sweep(const Footing *footing, Vec2 from, Vec2 to, Fixed slack, Hit *hit) {
    int32_t unlimited = 0;
    return sweep_line(footing, footing_among_spots(footing, from), footing_among_spots(footing, to),
                      slack, hit, &unlimited);
}

bool footing_sees(const Footing *footing, Spot from, Spot to, Hit *hit, int32_t *budget) {
    // The least slack that hides the rounding of the slope.
    return sweep_line(footing, (Vec2){from.x * METRE, from.y * METRE},
                      (Vec2){to.x * METRE, to.y * METRE}, 1, hit, budget);
}
