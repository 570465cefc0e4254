#include "shared/spatial/mesh.h"

#include "shared/spatial/predicates.h"

enum {
    // More than any difference of coordinates, so that no such difference is parallel to (STEEP,
    // 1).
    STEEP = 1 << 23
};

static void link(Mesh *mesh, Edge edge, Edge twin) {
    mesh->edges.items[edge].twin = twin;
    mesh->edges.items[twin].twin = edge;
}

static void set_origin(Mesh *mesh, Edge edge, Vertex origin) {
    mesh->edges.items[edge].origin = origin;
    mesh->spokes.items[origin] = edge;
}

static Edge add_triangle(Mesh *mesh, Vertex a, Vertex b, Vertex c) {
    Edge triangle = mesh->unused.count > 0 ? array_pop(&mesh->unused) : mesh->edges.count;
    array_cover(&mesh->edges, triangle + TRIANGLE_STRIDE - 1);
    set_origin(mesh, triangle, a);
    set_origin(mesh, triangle + 1, b);
    set_origin(mesh, triangle + 2, c);
    return triangle;
}

static void drop_triangle(Mesh *mesh, Edge triangle) {
    for (Edge edge = triangle; edge < triangle + 3; edge++) {
        mesh->edges.items[edge] = (HalfEdge){0, edge};
    }
    array_push(&mesh->unused, triangle);
}

void mesh_clear(Mesh *mesh) {
    mesh->points.count = mesh->spokes.count = mesh->landmarks.count = 0;
    mesh->edges.count = mesh->unused.count = mesh->touched.count = mesh->suspects.count = 0;
    mesh_add_vertex(mesh, (Vec2){STEEP, 1});
    mesh_add_vertex(mesh, (Vec2){-1, STEEP});
    mesh_add_vertex(mesh, (Vec2){1 - STEEP, -STEEP});
    // The sentinels' triangle has a back as well, so that every edge has a twin.
    Edge back = add_triangle(mesh, 0, 2, 1);
    Edge front = add_triangle(mesh, 0, 1, 2);
    for (Edge side = 0; side < 3; side++) {
        link(mesh, front + side, back + 2 - side);
    }
}

void mesh_free(Mesh *mesh) {
    array_free(&mesh->points);
    array_free(&mesh->spokes);
    array_free(&mesh->landmarks);
    array_free(&mesh->edges);
    array_free(&mesh->unused);
    array_free(&mesh->touched);
    array_free(&mesh->suspects);
}

Vertex mesh_add_vertex(Mesh *mesh, Vec2 point) {
    array_push(&mesh->points, point);
    array_push(&mesh->spokes, NO_EDGE);
    array_push(&mesh->landmarks, NO_VERTEX);
    return mesh->points.count - 1;
}

// Before: `edge` is a-b in (a, b, c), and its twin is b-a in (b, a, d).
// After:  `edge` is d-b in (d, b, c), and the other is c-a in (c, a, d).
static inline void flip(Mesh *mesh, Edge edge, Quad quad) {
    Edge other = mesh_twin(mesh, edge);
    Edge beyond_ca = mesh_turn(mesh, edge);
    Edge beyond_db = mesh_turn(mesh, other);
    set_origin(mesh, edge, quad.d);
    set_origin(mesh, other, quad.c);
    mesh->spokes.items[quad.a] = edge_next(other);
    mesh->spokes.items[quad.b] = edge_next(edge);
    link(mesh, edge, beyond_db);
    link(mesh, other, beyond_ca);
    link(mesh, edge_previous(edge), edge_previous(other));
    mesh->flips++;
}

void mesh_flip(Mesh *mesh, Edge edge) {
    array_push(&mesh->touched, edge_triangle(edge));
    array_push(&mesh->touched, edge_triangle(mesh_twin(mesh, edge)));
    flip(mesh, edge, quad_of(mesh, edge));
}

bool mesh_legalise(Mesh *mesh, uint64_t most_flips) {
    IndexArray *suspects = &mesh->suspects;
    for (uint32_t i = 0; i < mesh->touched.count; i++) {
        for (Edge side = 0; side < 3; side++) {
            array_push(suspects, mesh->touched.items[i] + side);
        }
    }
    mesh->touched.count = 0;
    while (suspects->count > 0) {
        Edge edge = array_pop(suspects);
        Quad quad = quad_of(mesh, edge);
        if (quad_is_legal(mesh->points.items, quad)) {
            continue;
        }
        if (most_flips-- == 0) {
            return false;
        }
        Edge other = mesh_twin(mesh, edge);
        flip(mesh, edge, quad);
        array_push(suspects, edge);
        array_push(suspects, edge_next(edge));
        array_push(suspects, other);
        array_push(suspects, edge_next(other));
    }
    return true;
}

static int64_t side_of(const Mesh *mesh, Edge edge, Vertex vertex) {
    return orientation(mesh->points.items, mesh_origin(mesh, edge), mesh_end(mesh, edge), vertex);
}

// Crosses any edge that has the vertex on its far side; in a Delaunay mesh this cannot go in
// circles. Returns an edge of the triangle that holds the vertex: the one that it is on, if any.
static Edge locate(const Mesh *mesh, Vertex vertex, Edge edge) {
    int64_t side = side_of(mesh, edge, vertex);
    if (side < 0) {
        edge = mesh_twin(mesh, edge);
    }
    for (;;) {
        int64_t next_side = side_of(mesh, edge_next(edge), vertex);
        int64_t previous_side = side_of(mesh, edge_previous(edge), vertex);
        if (next_side >= 0 && previous_side >= 0) {
            return next_side == 0       ? edge_next(edge)
                   : previous_side == 0 ? edge_previous(edge)
                                        : edge;
        }
        edge = mesh_twin(mesh, next_side < 0 ? edge_next(edge) : edge_previous(edge));
    }
}

// Makes three triangles of one, and suspects the outer edges of the two that `edge` is not in.
static void split(Mesh *mesh, Edge edge, Vertex vertex) {
    Edge next = edge_next(edge);
    Edge previous = edge_previous(edge);
    Vertex c = mesh_origin(mesh, previous);
    Edge second = add_triangle(mesh, mesh_origin(mesh, next), c, vertex);
    Edge third = add_triangle(mesh, c, mesh_origin(mesh, edge), vertex);
    set_origin(mesh, previous, vertex);
    link(mesh, second, mesh_twin(mesh, next));
    link(mesh, third, mesh_twin(mesh, previous));
    link(mesh, next, second + 2);
    link(mesh, second + 1, third + 2);
    link(mesh, third + 1, previous);
    array_push(&mesh->suspects, second);
    array_push(&mesh->suspects, third);
}

Vertex mesh_insert(Mesh *mesh, Vertex vertex, Vertex start) {
    const Vec2 *points = mesh->points.items;
    Edge edge =
        locate(mesh, vertex, vertex_is_real(start) ? mesh->spokes.items[start] : mesh_rim(mesh));
    for (Edge corner = edge_triangle(edge); corner < edge_triangle(edge) + 3; corner++) {
        if (vec2_equal(points[mesh_origin(mesh, corner)], points[vertex])) {
            return mesh->landmarks.items[vertex] = mesh_origin(mesh, corner);
        }
    }
    bool flat = side_of(mesh, edge, vertex) == 0;
    split(mesh, edge, vertex);
    array_push(&mesh->suspects, edge);
    // Only edges that face the new vertex can be illegal, so this looks at half of what
    // mesh_legalise would.
    for (; mesh->suspects.count > 0; flat = false) {
        edge = array_pop(&mesh->suspects);
        Quad quad = quad_of(mesh, edge);
        if (flat || !quad_is_legal(points, quad)) {
            array_push(&mesh->suspects, edge_next(mesh_twin(mesh, edge)));
            array_push(&mesh->suspects, edge);
            flip(mesh, edge, quad);
        }
    }
    return vertex;
}

// Makes one triangle of the three round a vertex.
static void merge(Mesh *mesh, Vertex vertex) {
    Edge first = mesh->spokes.items[vertex];
    Edge second = mesh_turn(mesh, first);
    Edge third = mesh_turn(mesh, second);
    Vertex a = mesh_end(mesh, first);
    Vertex b = mesh_end(mesh, second);
    Vertex c = mesh_end(mesh, third);
    set_origin(mesh, edge_next(first), a);
    set_origin(mesh, edge_previous(first), b);
    set_origin(mesh, first, c);
    link(mesh, edge_previous(first), mesh_twin(mesh, edge_next(second)));
    link(mesh, first, mesh_twin(mesh, edge_next(third)));
    drop_triangle(mesh, edge_triangle(second));
    drop_triangle(mesh, edge_triangle(third));
    array_push(&mesh->touched, edge_triangle(first));
    mesh->spokes.items[vertex] = NO_EDGE;
    mesh->landmarks.items[vertex] = MAX(a, MAX(b, c));
}

// Flips the vertex's edges away until three are left. One can always go, provided that a triangle
// at the vertex itself may be left flat.
void mesh_remove(Mesh *mesh, Vertex vertex) {
    const Vec2 *points = mesh->points.items;
    uint32_t degree = 0;
    FOR_EACH_SPOKE(spoke, mesh, vertex) {
        degree++;
    }
    for (Edge spoke = mesh->spokes.items[vertex]; degree > 3;) {
        Quad quad = quad_of(mesh, spoke);
        Edge following = mesh_turn(mesh, spoke);
        if (orientation(points, quad.d, quad.b, quad.c) > 0 &&
            orientation(points, quad.c, vertex, quad.d) >= 0) {
            flip(mesh, spoke, quad);
            array_push(&mesh->touched, edge_triangle(spoke));
            degree--;
        }
        spoke = following;
    }
    merge(mesh, vertex);
}

static bool edge_is_valid(const Mesh *mesh, Edge edge) {
    Edge twin = mesh_twin(mesh, edge);
    Quad quad = quad_of(mesh, edge);
    bool infinite = !vertex_is_real(MAX(quad.a, MAX(quad.b, quad.c)));
    return mesh_twin(mesh, twin) == edge && quad.b == mesh_end(mesh, edge) &&
           mesh_holds(mesh, quad.a) && quad_is_legal(mesh->points.items, quad) &&
           (infinite || orientation(mesh->points.items, quad.a, quad.b, quad.c) > 0);
}

bool mesh_validate(const Mesh *mesh) {
    bool valid = mesh->touched.count == 0 && mesh->suspects.count == 0;
    for (Edge edge = 0; valid && edge < mesh->edges.count; edge++) {
        valid = edge - edge_triangle(edge) == 3 || edge_is_valid(mesh, edge);
    }
    uint32_t vertices = 0;
    for (Vertex vertex = 0; valid && vertex < mesh->points.count; vertex++) {
        if (mesh_holds(mesh, vertex)) {
            valid = mesh_origin(mesh, mesh->spokes.items[vertex]) == vertex;
            vertices++;
        }
    }
    // Euler's formula, for a sphere.
    return valid && mesh->edges.count / TRIANGLE_STRIDE - mesh->unused.count == 2 * vertices - 4;
}
