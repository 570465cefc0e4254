// The benchmark's peer: CGAL's Delaunay triangulation with exact predicates, behind a C interface.
#pragma once

#include <stdint.h>

typedef struct CgalMesh CgalMesh;

// `coordinates` holds an x and a y for each point. NULL in a build without CGAL.
CgalMesh *cgal_create(const int32_t *coordinates, uint32_t count);
void cgal_destroy(CgalMesh *mesh);

// Calls move() for each point, in an order that is kind to the cache.
void cgal_move_all(CgalMesh *mesh, const int32_t *coordinates);
