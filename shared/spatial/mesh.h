// A Delaunay triangulation of distinct points, as flat arrays of half-edges.
//
// Vertices 0 to 2 are sentinels: the corners of an infinite triangle round everything, so that no
// operation has a boundary to care about, and the edges between the other vertices are exactly the
// Delaunay graph, hull included. Triangle t owns edges 4t to 4t + 2; the fourth place is padding,
// which keeps the arithmetic cheap and each triangle in one cache line.
#pragma once

#include "shared/base/fixed.h"

typedef uint32_t Vertex;
typedef uint32_t Edge;
#define NO_EDGE UINT32_MAX

enum {
    SENTINELS = 3,
    NO_VERTEX = 0, // where a real one is expected
    TRIANGLE_STRIDE = 4
};

typedef struct HalfEdge {
    Vertex origin;
    Edge twin;
} HalfEdge;

typedef ARRAY(HalfEdge) HalfEdgeArray;

// A triangle goes by its first edge. One that is not in use has only vertex 0 for corners.
typedef struct Mesh {
    // By vertex:
    Vec2Array points;     // a sentinel has its direction here
    IndexArray spokes;    // an edge that leaves it, or NO_EDGE while it is outside the mesh
    IndexArray landmarks; // while it is outside: a vertex that it was next to

    HalfEdgeArray edges;
    IndexArray unused; // triangles

    // What mesh_legalise has to look at.
    IndexArray touched;  // triangles
    IndexArray suspects; // edges

    uint64_t flips; // since the owner last zeroed it
} Mesh;

// Leaves only the sentinels. A zeroed mesh needs this first.
void mesh_clear(Mesh *mesh);
void mesh_free(Mesh *mesh);

// The new vertex is outside the mesh until it is inserted.
Vertex mesh_add_vertex(Mesh *mesh, Vec2 point);

// Walks to the vertex's place from `start`, and returns the vertex that is then at that place:
// another one if it was taken, and then nothing changes. The mesh must be legal, and stays so.
Vertex mesh_insert(Mesh *mesh, Vertex vertex, Vertex start);

// These keep the mesh a triangulation, but it is Delaunay again only after mesh_legalise.
void mesh_remove(Mesh *mesh, Vertex vertex);
// Swaps an edge for the other diagonal of its two triangles.
void mesh_flip(Mesh *mesh, Edge edge);

// Flips until every edge is legal. False if that takes more than `most_flips`; the mesh must then
// be cleared.
bool mesh_legalise(Mesh *mesh, uint64_t most_flips);

// Checks the links, and that a legal mesh is Delaunay.
bool mesh_validate(const Mesh *mesh);

static inline bool vertex_is_real(Vertex vertex) {
    return vertex >= SENTINELS;
}

static inline Edge edge_triangle(Edge edge) {
    return edge & ~(Edge)(TRIANGLE_STRIDE - 1);
}

static inline Edge edge_next(Edge edge) {
    return edge + 1 - 3 * (edge >> 1 & 1);
}

static inline Edge edge_previous(Edge edge) {
    return edge - 1 + 3 * ((edge & 3) == 0);
}

// An edge between two sentinels, seen from inside: the first triangle is always the outside.
static inline Edge mesh_rim(const Mesh *mesh) {
    return mesh->edges.items[0].twin;
}

static inline bool mesh_holds(const Mesh *mesh, Vertex vertex) {
    return mesh->spokes.items[vertex] != NO_EDGE;
}

static inline Vertex mesh_origin(const Mesh *mesh, Edge edge) {
    return mesh->edges.items[edge].origin;
}

static inline Vertex mesh_end(const Mesh *mesh, Edge edge) {
    return mesh_origin(mesh, edge_next(edge));
}

// The third corner of the edge's triangle.
static inline Vertex mesh_apex(const Mesh *mesh, Edge edge) {
    return mesh_origin(mesh, edge_previous(edge));
}

static inline Edge mesh_twin(const Mesh *mesh, Edge edge) {
    return mesh->edges.items[edge].twin;
}

// The next edge that leaves the same vertex.
static inline Edge mesh_turn(const Mesh *mesh, Edge spoke) {
    return mesh_twin(mesh, edge_previous(spoke));
}

// A loop over the edges that leave a vertex.
#define FOR_EACH_SPOKE(spoke, mesh, vertex)                                                  \
    for (Edge spoke = (mesh)->spokes.items[vertex], spoke##_first = spoke, spoke##_more = 1; \
         spoke##_more; spoke = mesh_turn(mesh, spoke), spoke##_more = spoke != spoke##_first)
