// After a small move nearly all of a triangulation is still right, so the work is to find the rest.
//
// 1. Scan. One pass over the triangles, in floats, clears all that are plainly fine at the new
//    positions. It leaves the triangles that may have turned over, and the edges that may be
//    illegal.
// 2. Untangle. Flips cannot be trusted to mend a triangle that has turned over, so this is done
//    first, by steps that are sound at the old positions, where the mesh is still a triangulation:
//    a flip that is good in both places or, failing that, the removal of a vertex.
// 3. Now the mesh is a triangulation at the new positions too, and ordinary flips make it Delaunay.
#include "shared/spatial/kinetic.h"

#include "shared/spatial/lanes.h"
#include "shared/spatial/predicates.h"

enum {
    // Below one moving vertex in this many, looking round each is quicker than the scan.
    SCAN_SHARE = 16,
    // Above one eviction in this many vertices, a new mesh is quicker.
    EVICTION_SHARE = 4
};

// A sharpness is off by less than 2^-21, from rounding a few products of exact differences.
static const float DOUBT = 0x1p-18F;

void kinetic_free(Kinetic *kinetic) {
    array_free(&kinetic->targets);
    array_free(&kinetic->sharpness);
}

// For the angle that faces each side, a stand-in for its cosine that needs no square root: 1 when
// the angle is nothing, 0 when it is right, and -1 when it is straight. An edge is legal when the
// two that face it have a positive sum. Returns false if the triangle may not be a proper one.
static inline bool measure_angles(Corners sides, Floats *sharpness) {
    Corners in = {LANES_NEXT(sides.x), LANES_NEXT(sides.y)};
    Corners out = {LANES_PREVIOUS(sides.x), LANES_PREVIOUS(sides.y)};
    Floats cosine = -(in.x * out.x) - in.y * out.y;
    Floats sine = in.x * out.y - in.y * out.x;
    Floats size = lanes_abs(cosine) + lanes_abs(sine);
    *sharpness = cosine / (size + 0x1p-30F);
    return lanes_mask(sine > size * DOUBT) == 7;
}

static void scan(Kinetic *kinetic, Mesh *mesh) {
    const Edge end = mesh->edges.count;
    array_reserve(&kinetic->sharpness, end);
    array_reserve(&mesh->suspects, end);
    const HalfEdge *edges = mesh->edges.items;
    const Vec2 *targets = kinetic->targets.items;
    float *sharpness = kinetic->sharpness.items;
    for (Edge triangle = 0; triangle < end; triangle += TRIANGLE_STRIDE) {
        const HalfEdge *own = &edges[triangle];
        Floats angles;
        bool proper = measure_angles(lanes_sides(own, targets), &angles);
        memcpy(&sharpness[triangle], &angles, sizeof angles);
        if (!proper | (lanes_mask(lanes_origins(own) < SENTINELS) != 0)) {
            array_push(&mesh->touched, triangle);
        }
    }
    Edge *suspect = mesh->suspects.items;
    for (Edge triangle = 0; triangle < end; triangle += TRIANGLE_STRIDE) {
        const HalfEdge *own = &edges[triangle];
        Floats angles;
        memcpy(&angles, &sharpness[triangle], sizeof angles);
        Floats facing = {sharpness[own[0].twin], sharpness[own[1].twin], sharpness[own[2].twin]};
        Ints doubtful = (angles + facing < DOUBT) & (lanes_twins(own) < (int32_t)triangle);
        suspect = lanes_append_edges(suspect, triangle, lanes_mask(doubtful));
    }
    mesh->suspects.count = (uint32_t)(suspect - mesh->suspects.items);
}

static void touch_round_moving(const Vec2 *targets, Mesh *mesh) {
    for (Vertex vertex = SENTINELS; vertex < mesh->points.count; vertex++) {
        if (!vec2_equal(mesh->points.items[vertex], targets[vertex]) && mesh_holds(mesh, vertex)) {
            FOR_EACH_SPOKE(spoke, mesh, vertex) {
                array_push(&mesh->touched, edge_triangle(spoke));
            }
        }
    }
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

// The corner whose step is least like the others'.
static Vertex odd_corner(const Mesh *mesh, const Vec2 *targets, Edge triangle) {
    Vertex odd = NO_VERTEX;
    int64_t least = INT64_MAX;
    for (Edge edge = triangle; edge < triangle + 3; edge++) {
        Quad quad = quad_of(mesh, edge);
        int64_t difference =
            vec2_distance_squared(vec2_sub(targets[quad.a], mesh->points.items[quad.a]),
                                  vec2_sub(targets[quad.b], mesh->points.items[quad.b]));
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

bool kinetic_move(Kinetic *kinetic, Mesh *mesh, uint32_t moving, IndexArray *evicted) {
    if (moving < mesh->points.count / SCAN_SHARE) {
        touch_round_moving(kinetic->targets.items, mesh);
    } else {
        scan(kinetic, mesh);
    }
    if (!untangle(mesh, kinetic->targets.items, evicted)) {
        return false;
    }
    Vec2Array old = mesh->points;
    mesh->points = kinetic->targets;
    kinetic->targets = old;
    return true;
}
