// The kinetic Delaunay index: a mesh with a vertex for each disc. From the bottom up:
//
//   predicates  exact answers to "which side?" and "is this edge Delaunay?"
//   mesh        the triangulation: insert, remove, flip
//   kinetic     moves every vertex at once, and mends what that breaks
//   layout      keeps neighbours close in memory
//   walk        finds the closest vertex, and floods a circle
//   delaunay    follows the discs; delaunay_queries and delaunay_pairs answer
#pragma once

#include "shared/spatial/index.h"

typedef struct Delaunay Delaunay;

extern const IndexKind delaunay_kind;

// These append, and need a repaired index.
void delaunay_neighbours(const Delaunay *delaunay, SpatialId id, IndexArray *out);
void delaunay_mesh(Delaunay *delaunay, SpatialMesh *out);
