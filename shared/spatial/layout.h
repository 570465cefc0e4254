// Keeps what is close on the map close in memory: vertices along a Hilbert curve, and triangles in
// the order of their vertices.
#pragma once

#include "shared/spatial/mesh.h"

typedef ARRAY(uint64_t) KeyArray;

// Room to work in. A zeroed one is ready.
typedef struct Layout {
    KeyArray keys, spare_keys;
    IndexArray new_places;
    Vec2Array spare_points;
    HalfEdgeArray spare_edges;
} Layout;

void layout_free(Layout *layout);
void layout_reserve(Layout *layout, uint32_t vertices);

// Sorts indices of `points` along the curve.
void layout_sort(Layout *layout, const Vec2 *points, IndexArray *indices);

// Numbers the real vertices of a legal mesh anew, as `order` lists them, and sorts the triangles to
// match. Vertices outside the mesh may be left out, which drops them; the rest lose their
// landmarks.
void layout_renumber(Layout *layout, Mesh *mesh, const IndexArray *order);
