// After a small move nearly all of a triangulation is still right, so the work is to find the rest.
//
// 1. Scan. A triangle whose corners all take the same step is as good as it was. Floats clear most
//    of the others, and leave the triangles that may have turned over, and the edges that may be
//    illegal.
// 2. Untangle. Flips cannot be trusted to mend a triangle that has turned over, so this is done
//    first, by steps that are sound at the old positions, where the mesh is still a triangulation:
//    a flip that is good in both places or, failing that, the removal of a vertex.
// 3. Now the mesh is a triangulation at the new positions too, and ordinary flips make it Delaunay.
#include "shared/spatial/kinetic.h"

#include "shared/spatial/lanes.h"
#include "shared/spatial/predicates.h"

enum {
    // Above one eviction in this many vertices, a new mesh is quicker.
    EVICTION_SHARE = 4
};

// A sharpness is off by less than 2^-21, from rounding a few products of exact differences.
static const float DOUBT = 0x1p-18F;
static const float NEVER_ZERO = 0x1p-30F;

void kinetic_free(Kinetic *kinetic) {
    array_free(&kinetic->targets);
    array_free(&kinetic->steps);
    array_free(&kinetic->strained);
    array_free(&kinetic->sharpness);
}

void kinetic_reserve(Kinetic *kinetic, Mesh *mesh, uint32_t vertices) {
    uint32_t triangles = 2 * vertices;
    array_reserve(&kinetic->steps, vertices);
    array_reserve(&kinetic->strained, triangles);
    array_reserve(&kinetic->sharpness, triangles * TRIANGLE_STRIDE);
    array_reserve(&mesh->suspects, triangles * TRIANGLE_STRIDE);
    array_reserve(&mesh->touched, triangles);
    array_reserve(&mesh->unused, triangles);
}

static const uint64_t *measure_steps(Kinetic *kinetic, const Mesh *mesh) {
    uint64_t *steps = kinetic->steps.items;
    const Vec2 *points = mesh->points.items;
    const Vec2 *targets = kinetic->targets.items;
    for (Vertex vertex = 0, count = mesh->points.count; vertex < count; vertex++) {
        Vec2 step = vec2_sub(targets[vertex], points[vertex]);
        memcpy(&steps[vertex], &step, sizeof step);
    }
    return steps;
}

// Also gives each angle a sharpness to stand until it is measured. A strained triangle's clears any
// edge, which is then judged when the second of its triangles comes up. The others are never
// measured, so theirs clears none.
static void list_strained(Kinetic *kinetic, const Mesh *mesh) {
    static const Floats UNMEASURED[2] = {{-2, -2, -2}, {2, 2, 2}};
    const uint64_t *steps = measure_steps(kinetic, mesh);
    const HalfEdge *edges = mesh->edges.items;
    const size_t end = mesh->edges.count;
    float *all = kinetic->sharpness.items;
    Edge *out = kinetic->strained.items;
    for (size_t triangle = 0; triangle < end; triangle += TRIANGLE_STRIDE) {
        const HalfEdge *own = &edges[triangle];
        uint64_t step = steps[own[0].origin];
        size_t strained = ((step ^ steps[own[1].origin]) | (step ^ steps[own[2].origin])) != 0;
        memcpy(&all[triangle], &UNMEASURED[strained], sizeof(Floats));
        *out = (Edge)triangle;
        out += strained;
    }
    kinetic->strained.count = (uint32_t)(out - kinetic->strained.items);
}

// The scan's floats mean nothing at infinity.
static void touch_round_sentinels(const Kinetic *kinetic, Mesh *mesh) {
    const uint64_t *steps = kinetic->steps.items;
    for (Vertex sentinel = 0; sentinel < SENTINELS; sentinel++) {
        FOR_EACH_SPOKE(spoke, mesh, sentinel) {
            if (steps[mesh_end(mesh, spoke)] | steps[mesh_apex(mesh, spoke)]) {
                array_push(&mesh->touched, edge_triangle(spoke));
            }
        }
    }
}

// For the angle that faces each side, a stand-in for its cosine that needs no square root: 1 when
// the angle is nothing, 0 when it is right, and -1 when it is straight. False unless the triangle
// is plainly the right way round.
static inline bool measure_sharpness(Corners sides, Floats *sharpness) {
    Corners in = {LANES_NEXT(sides.x), LANES_NEXT(sides.y)};
    Corners out = {LANES_PREVIOUS(sides.x), LANES_PREVIOUS(sides.y)};
    Floats cosine = -(in.x * out.x + in.y * out.y);
    Floats sine = in.x * out.y - in.y * out.x;
    Floats scale = lanes_abs(cosine) + lanes_abs(sine) + NEVER_ZERO;
    *sharpness = cosine / scale;
    return lanes_mask(sine < scale * DOUBT) == 0;
}

// An edge is legal when the two angles that face it have a positive sum of sharpness.
static void scan(Kinetic *kinetic, Mesh *mesh) {
    const HalfEdge *edges = mesh->edges.items;
    const Vec2 *targets = kinetic->targets.items;
    const IndexArray strained = kinetic->strained;
    float *all = kinetic->sharpness.items;
    Edge *suspect = mesh->suspects.items;
    for (uint32_t i = 0; i < strained.count; i++) {
        Edge triangle = strained.items[i];
        const HalfEdge *own = &edges[triangle];
        Floats beyond = {all[own[0].twin], all[own[1].twin], all[own[2].twin]};
        Floats sharpness;
        if (!measure_sharpness(lanes_sides(own, targets), &sharpness)) {
            array_push(&mesh->touched, triangle);
        }
        memcpy(&all[triangle], &sharpness, sizeof sharpness);
        suspect = lanes_append_edges(suspect, triangle, lanes_mask(sharpness + beyond < DOUBT));
    }
    mesh->suspects.count = (uint32_t)(suspect - mesh->suspects.items);
}

static bool turns_over(const Mesh *mesh, const Vec2 *targets, Edge triangle) {
    Vertex a = mesh_origin(mesh, triangle);
    Vertex b = mesh_origin(mesh, triangle + 1);
    Vertex c = mesh_origin(mesh, triangle + 2);
    return orientation(targets, a, b, c) <= 0 && vertex_is_real(MAX(a, MAX(b, c)));
}

// Mostly a vertex has just stepped over the opposite edge, into the next triangle.
static bool flip_away(Mesh *mesh, const Vec2 *targets, Edge triangle) {
    for (Edge edge = triangle; edge < triangle + 3; edge++) {
        Quad quad = quad_of(mesh, edge);
        if (quad_is_convex(targets, quad) && quad_is_convex(mesh->points.items, quad)) {
            mesh_flip(mesh, edge);
            return true;
        }
    }
    return false;
}

// The corner that faces the two whose steps are most alike.
static Vertex odd_corner(const Mesh *mesh, const Vec2 *targets, Edge triangle) {
    const Vec2 *points = mesh->points.items;
    Vertex odd = NO_VERTEX;
    int64_t least = INT64_MAX;
    for (Edge edge = triangle; edge < triangle + 3; edge++) {
        Quad quad = quad_of(mesh, edge);
        int64_t difference = vec2_distance_squared(vec2_sub(targets[quad.a], points[quad.a]),
                                                   vec2_sub(targets[quad.b], points[quad.b]));
        if (vertex_is_real(quad.c) && difference < least) {
            odd = quad.c;
            least = difference;
        }
    }
    return odd;
}

static bool untangle(Mesh *mesh, const Vec2 *targets, IndexArray *evicted) {
    uint32_t most_evicted = evicted->count + mesh->points.count / EVICTION_SHARE;
    // Each step touches more triangles, which are checked in their turn.
    for (uint32_t i = 0; i < mesh->touched.count; i++) {
        Edge triangle = mesh->touched.items[i];
        if (!turns_over(mesh, targets, triangle) || flip_away(mesh, targets, triangle)) {
            continue;
        }
        if (evicted->count == most_evicted) {
            return false;
        }
        Vertex vertex = odd_corner(mesh, targets, triangle);
        mesh_remove(mesh, vertex);
        array_push(evicted, vertex);
    }
    return true;
}

bool kinetic_move(Kinetic *kinetic, Mesh *mesh, IndexArray *evicted) {
    // Sized by the mesh, and not by the move, so that a busier tick than any before allocates
    // nothing.
    kinetic_reserve(kinetic, mesh, mesh->points.count);
    array_reserve(evicted, mesh->points.count / EVICTION_SHARE);
    list_strained(kinetic, mesh);
    touch_round_sentinels(kinetic, mesh);
    scan(kinetic, mesh);
    if (!untangle(mesh, kinetic->targets.items, evicted)) {
        return false;
    }
    Vec2Array old = mesh->points;
    mesh->points = kinetic->targets;
    kinetic->targets = old;
    return true;
}
