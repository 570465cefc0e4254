// The triangles of the land, a square chunk at a time. Needs no OpenGL.
#pragma once

#include "client/render/relief.h"

enum {
    LAND_CHUNK = 64 // samples along a chunk's side
};

typedef enum Surface {
    SURFACE_GROUND,
    SURFACE_SHORE, // ground that may show water, which costs more to draw
    SURFACE_STONE,
    SURFACE_SIDE,  // the cut edge of the map
    SURFACE_BOARD, // that the map stands on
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
// Appends the board's border.
void land_mesh_add_board(LandMesh *mesh, const Map *map);
void land_mesh_free(LandMesh *mesh);
