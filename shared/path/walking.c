// The questions about a ground that depend on the walker's width.
#include <assert.h>

#include "shared/base/macros.h"
#include "shared/path/layers.h"

enum {
    // Routes are planned with no slack and lines are checked with some, so that a walker that is a
    // little off its route still finds the next leg clear. It slides past what it grazes.
    LINE_SLACK = METRE / 4,
    // Points are brought within this, which is far outside any map, so that sums do not overflow.
    FARTHEST = 1 << 29
};

const Footing *ground_footing(const Ground *ground, Width width) {
    assert(terrain_has_width(ground->terrain, width));
    return &ground->footings[width];
}

static Vec2 within_range(Vec2 point) {
    return (Vec2){CLAMP(point.x, -FARTHEST, FARTHEST), CLAMP(point.y, -FARTHEST, FARTHEST)};
}

bool ground_can_stand(const Ground *ground, Width width, Vec2 point) {
    return footing_fits(ground_footing(ground, width), within_range(point), 0);
}

// Moves a start that is pressed against a wall, or tucked round a corner, just clear of it.
static bool forgive_start(const Footing *footing, Vec2 *from) {
    if (footing_fits(footing, *from, LINE_SLACK)) {
        return true;
    }
    Spot spot;
    if (!footing_spot_under(footing, *from, &spot)) {
        return false;
    }
    Vec2 centre = footing_point(footing, spot);
    from->x = CLAMP(from->x, centre.x - LINE_SLACK / 2, centre.x + LINE_SLACK / 2);
    from->y = CLAMP(from->y, centre.y - LINE_SLACK / 2, centre.y + LINE_SLACK / 2);
    return true;
}

static bool sweep(const Ground *ground, Width width, Vec2 from, Vec2 to, Hit *hit) {
    const Footing *footing = ground_footing(ground, width);
    from = within_range(from);
    return forgive_start(footing, &from) &&
           footing_sweep(footing, from, within_range(to), LINE_SLACK, hit);
}

bool ground_line_is_clear(const Ground *ground, Width width, Vec2 from, Vec2 to) {
    return sweep(ground, width, from, to, NULL);
}

Fixed ground_clear_length(const Ground *ground, Width width, Vec2 from, Vec2 to) {
    Fixed length = vec2_distance(within_range(from), within_range(to));
    Hit hit = {0};
    if (sweep(ground, width, from, to, &hit)) {
        return length;
    }
    // Stop short by more than rounding can add.
    Fixed reached = (Fixed)(length * hit.fraction) - METRE / 64;
    return MAX(reached, 0);
}

bool ground_start_spot(const Ground *ground, Width width, Vec2 point, Spot *out) {
    const Footing *footing = ground_footing(ground, width);
    point = within_range(point);
    return footing_spot_under(footing, point, out) ||
           regions_nearest(ground->regions[width], footing_among_spots(footing, point), out);
}

// The spot's own point, or one beside it that keeps a coordinate of `wanted`.
static Vec2 stand_towards(const Footing *footing, Spot spot, Vec2 wanted) {
    Vec2 centre = footing_point(footing, spot);
    const Vec2 choices[] = {wanted, {wanted.x, centre.y}, {centre.x, wanted.y}};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (spot_equal(footing_nearest_spot(footing, choices[i]), spot) &&
            footing_fits(footing, choices[i], 0)) {
            return choices[i];
        }
    }
    return centre;
}

bool ground_nearest_standing(const Ground *ground, Width width, Vec2 point, Vec2 *out) {
    Spot spot;
    if (!ground_start_spot(ground, width, point, &spot)) {
        return false;
    }
    *out = stand_towards(ground_footing(ground, width), spot, within_range(point));
    return true;
}

bool ground_nearest_reachable(Ground *ground, Width width, Vec2 from, Vec2 point, Vec2 *out) {
    Spot start;
    if (!ground_start_spot(ground, width, from, &start)) {
        return false;
    }
    const Footing *footing = ground_footing(ground, width);
    Regions *regions = ground->regions[width];
    point = within_range(point);
    Spot goal = footing_nearest_spot(footing, point);
    if (!bitmap_is_free(&footing->spots, goal.x, goal.y) ||
        regions_label(regions, goal) != regions_label(regions, start)) {
        goal = regions_nearest_joined(regions, start, footing_among_spots(footing, point));
    }
    *out = stand_towards(footing, goal, point);
    return true;
}

uint32_t ground_region(Ground *ground, Width width, Vec2 point) {
    Spot spot;
    return ground_start_spot(ground, width, point, &spot)
               ? regions_label(ground->regions[width], spot)
               : NO_REGION;
}

uint32_t ground_region_size(Ground *ground, Width width, uint32_t region) {
    assert(terrain_has_width(ground->terrain, width));
    return regions_size(ground->regions[width], region);
}
