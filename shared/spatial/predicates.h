// The two questions that decide the triangulation, answered exactly, in integers.
//
// Each sentinel lies infinitely far along its direction, and infinitely farther than the next one.
// No two points of a map line up with such a direction, so a sentinel is never part of a tie.
#pragma once

#include "shared/base/macros.h"
#include "shared/spatial/mesh.h"

// Coordinates have 21 bits, and the circle test multiplies four differences.
__extension__ typedef __int128 Wide;

// The two triangles of an edge from a to b: (a, b, c) and (b, a, d).
typedef struct Quad {
    Vertex a, b, c, d;
} Quad;

static inline Quad quad_of(const Mesh *mesh, Edge edge) {
    Edge twin = mesh_twin(mesh, edge);
    return (Quad){mesh_origin(mesh, edge), mesh_origin(mesh, twin), mesh_apex(mesh, edge),
                  mesh_apex(mesh, twin)};
}

// Positive when the corners go round the way that a triangle's must, and zero on one line.
static inline int64_t orientation(const Vec2 *points, Vertex a, Vertex b, Vertex c) {
    Vec2 pa = points[a];
    Vec2 pb = points[b];
    Vec2 pc = points[c];
    if (vertex_is_real(MIN(a, MIN(b, c)))) {
        return vec2_cross(vec2_sub(pb, pa), vec2_sub(pc, pa));
    }
    // The same determinant in homogeneous coordinates, where a sentinel's weight is zero.
    return vertex_is_real(a) * vec2_cross(pb, pc) + vertex_is_real(b) * vec2_cross(pc, pa) +
           vertex_is_real(c) * vec2_cross(pa, pb);
}

// Whether a flip would leave two proper triangles.
static inline bool quad_is_convex(const Vec2 *points, Quad quad) {
    return orientation(points, quad.d, quad.b, quad.c) > 0 &&
           orientation(points, quad.c, quad.a, quad.d) > 0;
}

// The farthest sentinel is outside every circle, so it keeps only the edges that it must.
static inline bool quad_with_sentinel_is_legal(const Vec2 *points, Quad quad) {
    Vertex farthest_end = MIN(quad.a, quad.b);
    if (MIN(quad.c, quad.d) < farthest_end || !vertex_is_real(MAX(quad.a, quad.b))) {
        return true;
    }
    return farthest_end == quad.a ? orientation(points, quad.d, quad.b, quad.c) <= 0
                                  : orientation(points, quad.c, quad.a, quad.d) <= 0;
}

// In the order of vec2_compare.
static inline int64_t position_rank(Vec2 point) {
    return (int64_t)point.y * ((int64_t)1 << 32) + point.x;
}

// Whether the edge is Delaunay: the angles that face it, at c and d, sum to less than a half turn.
// Of four points on one circle, the last in reading order counts as just outside it.
__attribute__((always_inline)) static inline bool quad_is_legal(const Vec2 *points, Quad quad) {
    if (!vertex_is_real(MIN(MIN(quad.a, quad.b), MIN(quad.c, quad.d)))) {
        return quad_with_sentinel_is_legal(points, quad);
    }
    Vec2 a = points[quad.a];
    Vec2 b = points[quad.b];
    Vec2 c = points[quad.c];
    Vec2 d = points[quad.d];
    Vec2 ca = vec2_sub(a, c);
    Vec2 cb = vec2_sub(b, c);
    Vec2 da = vec2_sub(a, d);
    Vec2 db = vec2_sub(b, d);
    Wide sine_of_sum =
        (Wide)vec2_cross(ca, cb) * vec2_dot(db, da) + (Wide)vec2_dot(ca, cb) * vec2_cross(db, da);
    if (sine_of_sum != 0) {
        return sine_of_sum > 0;
    }
    return MAX(position_rank(c), position_rank(d)) > MAX(position_rank(a), position_rank(b));
}
