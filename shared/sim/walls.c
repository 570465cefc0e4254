#include "shared/sim/walls.h"

#include "shared/base/macros.h"

enum {
    SLIDE_PASSES = 3,
    SQUEEZE = WALL_GIVE, // how much of an overlap may be left when the passes run out
    FEELER = METRE / 3,
};

// The point of a rectangle that is nearest to a point.
static Vec2 walls_nearest(CellRect cells, Vec2 point) {
    return (Vec2){CLAMP(point.x, cells.left * METRE, cells.right * METRE),
                  CLAMP(point.y, cells.top * METRE, cells.bottom * METRE)};
}

Fixed walls_distance(CellRect cells, Vec2 point) {
    return vec2_distance(point, walls_nearest(cells, point));
}

static Vec2 away_from_cell(int32_t x, int32_t y, Vec2 point) {
    return vec2_sub(point, walls_nearest((CellRect){x, y, x + 1, y + 1}, point));
}

// The way from the nearest blocked point, if one is closer than `radius`.
static bool find_nearest_wall(const Ground *ground, Fixed radius, Vec2 position, Vec2 *away) {
    CellRect cells = cell_rect_around(position, radius);
    int64_t best = fixed_square(radius);
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            if (!ground_is_blocked(ground, x, y)) {
                continue;
            }
            Vec2 offset = away_from_cell(x, y, position);
            if (vec2_dot(offset, offset) < best) {
                best = vec2_dot(offset, offset);
                *away = offset;
            }
        }
    }
    return best < fixed_square(radius);
}

static Fixed hard_radius(Fixed radius) {
    return MAX(radius - WALL_GIVE, 2 * SQUEEZE);
}

bool walls_fit(const Ground *ground, Fixed radius, Vec2 position) {
    Vec2 away;
    return !find_nearest_wall(ground, hard_radius(radius) - SQUEEZE, position, &away);
}

// Taking the deepest overlap first keeps the seams between a wall's cells from catching.
static bool slide_once(const Ground *ground, Fixed radius, Vec2 *position, Vec2 step) {
    Vec2 moved = vec2_add(*position, step);
    Vec2 away = {0, 0};
    int pass = 0;
    for (; pass < SLIDE_PASSES && find_nearest_wall(ground, radius, moved, &away); pass++) {
        moved = vec2_add(vec2_sub(moved, away), vec2_with_length(away, radius + 2));
    }
    if (pass < SLIDE_PASSES || !find_nearest_wall(ground, radius - SQUEEZE, moved, &away)) {
        *position = moved;
    }
    return pass > 0;
}

bool walls_slide(const Ground *ground, Body *body, Vec2 *position, Vec2 step) {
    Fixed length = abs(step.x) + abs(step.y);
    if (body->leeway < length) {
        body->leeway = ground_clearance(ground, *position) - body->radius;
    }
    body->leeway -= length;
    if (body->leeway >= 0) {
        *position = vec2_add(*position, step);
        return false;
    }
    // Steps shorter than the radius cannot jump a wall, nor slip between two that meet at a corner.
    Fixed radius = hard_radius(body->radius);
    int32_t parts = length / radius + 1;
    bool met = false;
    for (int32_t part = 0; part < parts; part++) {
        Vec2 piece = vec2_sub(vec2_scale(step, part + 1, parts), vec2_scale(step, part, parts));
        met |= slide_once(ground, radius, position, piece);
    }
    return met;
}

Headings walls_headings(const Ground *ground, const Body *body, Vec2 position) {
    if (body->leeway >= FEELER) {
        return 0;
    }
    Fixed range = body->radius + FEELER;
    Headings headings = 0;
    CellRect cells = cell_rect_around(position, range);
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            Vec2 away = away_from_cell(x, y, position);
            if ((away.x || away.y) && vec2_dot(away, away) < fixed_square(range) &&
                ground_is_blocked(ground, x, y)) {
                headings |=
                    headings_arc(heading_of((float)-away.x, (float)-away.y) - HEADING_COUNT / 8,
                                 HEADING_COUNT / 4 + 1);
            }
        }
    }
    return headings;
}
