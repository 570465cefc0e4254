// The kinetic Delaunay index: a mesh with a vertex for each disc.
#pragma once

#include "shared/spatial/index.h"

typedef struct Delaunay Delaunay;

extern const IndexKind delaunay_kind;

// These append, and need a repaired index.
void delaunay_neighbours(const Delaunay *delaunay, SpatialId id, IndexArray *out);
void delaunay_edges(const Delaunay *delaunay, SpatialPairArray *out);
