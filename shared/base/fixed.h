// Fixed-point lengths, points and angles. x runs east and y south, from the map's top left.
// Everything here gives the same bits on every machine: floats use only + - * / and square root.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "shared/base/array.h"

// A length in 1/1024 of a metre.
typedef int32_t Fixed;

enum {
    FIXED_BITS = 10,
    METRE = 1 << FIXED_BITS
};

typedef struct Vec2 {
    Fixed x, y;
} Vec2;

typedef ARRAY(Vec2) Vec2Array;

// 1/65536 of a turn: 0 is east, and a quarter turn is south.
typedef uint16_t Angle;

enum {
    FULL_TURN = 1 << 16,
    HALF_TURN = FULL_TURN / 2,
    QUARTER_TURN = FULL_TURN / 4
};

// A vector of length 1.
typedef struct Direction {
    float x, y;
} Direction;

// Rounds. What does not fit, NaN included, becomes a length far outside any map.
Fixed fixed_from_metres(double metres);

Angle angle_of(float x, float y);
Direction angle_direction(Angle angle);

// The point of the segment that is nearest to `point`.
Vec2 vec2_nearest_on_segment(Vec2 point, Vec2 from, Vec2 to);
// The same direction at another length. Zero stays zero.
Vec2 vec2_with_length(Vec2 vector, Fixed length);

static inline double fixed_to_metres(Fixed length) {
    return (double)length / METRE;
}

// The one-metre cell that holds a coordinate.
static inline int32_t fixed_cell(Fixed coordinate) {
    return coordinate >> FIXED_BITS;
}

static inline int64_t fixed_square(Fixed length) {
    return (int64_t)length * length;
}

static inline Vec2 vec2_cell_centre(int32_t x, int32_t y) {
    return (Vec2){x * METRE + METRE / 2, y * METRE + METRE / 2};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline bool vec2_equal(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

// The vector times `numerator / denominator`.
static inline Vec2 vec2_scale(Vec2 vector, int64_t numerator, int64_t denominator) {
    return (Vec2){(Fixed)(vector.x * numerator / denominator),
                  (Fixed)(vector.y * numerator / denominator)};
}

static inline int64_t vec2_dot(Vec2 a, Vec2 b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

// Positive when b points to the right of a, as seen on the map.
static inline int64_t vec2_cross(Vec2 a, Vec2 b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline Fixed vec2_length(Vec2 vector) {
    return (Fixed)sqrt((double)vec2_dot(vector, vector));
}

static inline int64_t vec2_distance_squared(Vec2 a, Vec2 b) {
    return fixed_square(a.x - b.x) + fixed_square(a.y - b.y);
}

static inline Fixed vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

static inline bool vec2_within(Vec2 a, Vec2 b, Fixed distance) {
    return vec2_distance_squared(a, b) <= fixed_square(distance);
}

// North to south, then west to east: an order that owes nothing to ids or history.
static inline int vec2_compare(Vec2 a, Vec2 b) {
    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

// The shorter way from one angle to another; positive is to the right.
static inline int32_t angle_between(Angle from, Angle to) {
    return (int16_t)(uint16_t)(to - from);
}
