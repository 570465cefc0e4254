// Finding the way across a legal mesh.
#pragma once

#include "shared/spatial/mesh.h"

// A vertex of the mesh that is probably close to a point: `hint`, if that is within `enough` of it.
// Any vertex will do as a hint. NO_VERTEX only when the mesh is empty.
Vertex walk_start(const Mesh *mesh, Vec2 point, Vertex hint, int64_t enough);

// A vertex than which none is closer to the point.
Vertex walk_to_closest(const Mesh *mesh, Vec2 point, Vertex start);
