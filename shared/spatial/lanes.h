// A triangle's three corners at a time. These only sort out what needs a closer look; every
// decision is then taken in integers.
#pragma once

#include <string.h>

#include "shared/base/lanes.h"
#include "shared/spatial/mesh.h"

// A vector for each corner of a triangle. The fourth lane is idle.
typedef struct Corners {
    Floats x, y;
} Corners;

#define LANES_NEXT(lanes) __builtin_shufflevector(lanes, lanes, 1, 2, 0, 1)
#define LANES_PREVIOUS(lanes) __builtin_shufflevector(lanes, lanes, 2, 0, 1, 2)

// Bit k is set when a comparison holds at corner k.
static inline uint32_t lanes_mask(Ints holds) {
    return lanes_bits(holds) & 7;
}

static inline Ints lanes_origins(const HalfEdge *triangle) {
    Ints front, back;
    memcpy(&front, &triangle[0], sizeof front);
    memcpy(&back, &triangle[2], sizeof back);
    return __builtin_shufflevector(front, back, 0, 2, 4, 4);
}

// From each corner to the next. Floats hold these exactly, unless a corner is a sentinel.
static inline Corners lanes_sides(const HalfEdge *triangle, const Vec2 *points) {
    typedef int64_t Points __attribute__((vector_size(16)));
    int64_t a, b, c;
    memcpy(&a, &points[triangle[0].origin], sizeof a);
    memcpy(&b, &points[triangle[1].origin], sizeof b);
    memcpy(&c, &points[triangle[2].origin], sizeof c);
    Floats ab = (Floats)(Points){a, b};
    Floats cc = (Floats)(Points){c, 0};
    Ints x = (Ints)__builtin_shufflevector(ab, cc, 0, 2, 4, 4);
    Ints y = (Ints)__builtin_shufflevector(ab, cc, 1, 3, 5, 5);
    return (Corners){__builtin_convertvector(LANES_NEXT(x) - x, Floats),
                     __builtin_convertvector(LANES_NEXT(y) - y, Floats)};
}

// Appends the edges of a triangle that a mask names, without a branch. Needs room for four.
static inline Edge *lanes_append_edges(Edge *out, Edge triangle, uint32_t mask) {
    static const struct {
        Ints sides;
        uint32_t count;
    } CHOICES[8] = {{{0}, 0}, {{0}, 1},    {{1}, 1},    {{0, 1}, 2},
                    {{2}, 1}, {{0, 2}, 2}, {{1, 2}, 2}, {{0, 1, 2}, 3}};
    Ints edges = CHOICES[mask].sides + (int32_t)triangle;
    memcpy(out, &edges, sizeof edges);
    return out + CHOICES[mask].count;
}
