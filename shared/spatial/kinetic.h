// Moves all of a mesh's vertices at once.
#pragma once

#include "shared/spatial/mesh.h"

// A zeroed one is ready.
typedef struct Kinetic {
    Vec2Array targets; // by vertex, for the caller to fill: where it is going

    // Room to work in.
    ARRAY(uint64_t) steps;  // by vertex: both coordinates of its move
    IndexArray strained;    // the triangles that change shape
    ARRAY(float) sharpness; // by edge, of the angle that faces it
} Kinetic;

void kinetic_free(Kinetic *kinetic);
// Makes room for moving a mesh of so many vertices.
void kinetic_reserve(Kinetic *kinetic, Mesh *mesh, uint32_t vertices);

// Takes every vertex to its target; mesh_legalise must follow. Those that had to leave the mesh are
// appended to `evicted`. False when building a new mesh is quicker; this one must then be cleared.
bool kinetic_move(Kinetic *kinetic, Mesh *mesh, IndexArray *evicted);
