// Finding the way across a legal mesh.
#pragma once

#include "shared/spatial/mesh.h"

// A vertex of the mesh that is probably close to a point: `hint`, if that is within `enough` of it.
// Any vertex will do as a hint. NO_VERTEX only when the mesh is empty.
Vertex walk_start(const Mesh *mesh, Vec2 point, Vertex hint, int64_t enough);

typedef struct Closest {
    Vertex vertex;
    int64_t distance; // squared
    bool tied;        // another vertex is just as close
} Closest;

Closest walk_to_closest(const Mesh *mesh, Vec2 point, Vertex start);

// A breadth-first search that stays inside a circle. It misses nothing, since in a Delaunay graph
// the vertices inside any circle are connected. A zeroed one is ready.
typedef struct Flood {
    IndexArray reached;
    ARRAY(uint64_t) seen_in; // by vertex: the number of the last flood that looked at it
    uint64_t number;
} Flood;

void flood_free(Flood *flood);

// Forgets the last flood; only `source` is reached.
void flood_begin(Flood *flood, const Mesh *mesh, Vertex source);
// Reaches those of a vertex's neighbours that are new to the flood, and within `bound`, a squared
// distance, of the centre. The bound may shrink from call to call, but not grow.
void flood_spread(Flood *flood, const Mesh *mesh, Vertex from, Vec2 centre, int64_t bound);
