// The triangles of the land, a square chunk at a time. Needs no OpenGL.
#pragma once

#include "client/render/relief.h"

enum {
    LAND_CHUNK = 64 // samples along a chunk's side
};

#define LAND_BASE (-7.0F) // the underside of the slab that the map is drawn as

typedef enum Surface {
    SURFACE_GROUND, // water too
    SURFACE_STONE,
    SURFACE_SIDE, // of the slab
    SURFACE_COUNT,
} Surface;

// A zeroed one is empty.
typedef struct LandMesh {
    ARRAY(vec3s) points;
    IndexArray triangles[SURFACE_COUNT];
} LandMesh;

typedef struct Chunk {
    int32_t x, y;   // in chunks
    int32_t stride; // metres from one sample to the next; chunks of one stride fit together
} Chunk;

// How many chunks cover a side of the map.
int32_t land_chunk_count(int32_t metres, int32_t stride);

// Appends a chunk's triangles.
void land_mesh_add(LandMesh *mesh, const Relief *relief, Chunk chunk);
void land_mesh_free(LandMesh *mesh);
