#include "shared/sim/surroundings.h"

#include "shared/base/macros.h"

void surroundings_find(const Ground *ground, CellRect cells, const ThingType *unit,
                       Vec2Array *out) {
    Width width = ground_width_for(unit->radius);
    Fixed clear = width * METRE / 2 + METRE / 4;
    Fixed left = cells.left * METRE - clear;
    Fixed top = cells.top * METRE - clear;
    Fixed right = cells.right * METRE + clear;
    Fixed bottom = cells.bottom * METRE + clear;
    const Vec2 corners[] = {
        {left, bottom}, {right, bottom}, {right, top}, {left, top}, {left, bottom}};
    out->count = 0;
    for (int side = 0; side < 4; side++) {
        Vec2 along = vec2_sub(corners[side + 1], corners[side]);
        int32_t parts =
            MAX(vec2_length(along) / (4 * clear), 1) * 2; // even, so one is in the middle
        for (int32_t part = 0; part < parts; part++) {
            Vec2 point = vec2_add(corners[side], vec2_scale(along, part, parts));
            if (ground_can_stand(ground, width, point)) {
                array_push(out, point);
            }
        }
    }
}

static uint32_t choose_region(Ground *ground, Width width, const Vec2 *goal,
                              const Vec2Array *points) {
    uint32_t wanted = goal ? ground_region(ground, width, *goal) : 0;
    uint32_t largest = 0;
    uint32_t largest_size = 0;
    for (uint32_t i = 0; i < points->count; i++) {
        uint32_t region = ground_region(ground, width, points->items[i]);
        if (goal && region == wanted) {
            return region;
        }
        uint32_t size = ground_region_size(ground, width, region);
        if (size > largest_size) {
            largest = region;
            largest_size = size;
        }
    }
    return largest;
}

void surroundings_keep_open(Ground *ground, Width width, const Vec2 *goal, Vec2Array *points) {
    uint32_t region = choose_region(ground, width, goal, points);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < points->count; i++) {
        if (ground_region(ground, width, points->items[i]) == region) {
            points->items[kept++] = points->items[i];
        }
    }
    points->count = kept;
}

uint32_t surroundings_nearest(const Vec2Array *points, Vec2 point) {
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < points->count; i++) {
        if (vec2_distance_squared(points->items[i], point) <
            vec2_distance_squared(points->items[nearest], point)) {
            nearest = i;
        }
    }
    return nearest;
}
