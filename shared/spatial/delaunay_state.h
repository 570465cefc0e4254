// What the files of the Delaunay index share.
#pragma once

#include "shared/spatial/delaunay.h"
#include "shared/spatial/kinetic.h"
#include "shared/spatial/layout.h"
#include "shared/spatial/walk.h"

// Of the discs with one centre, one is in the mesh, and the others ride on it.
typedef struct Site {
    SpatialId id; // SPATIAL_NONE for a sentinel, or once the disc is gone
    Fixed radius;
    Vertex next_rider;
} Site;

// A loop over a vertex of the mesh and its riders.
#define FOR_EACH_AT(at, sites, host) \
    for (Vertex at = (host); at != NO_VERTEX; at = (sites)[at].next_rider)

// What the search for pairs knows of a vertex, as squared distances.
typedef struct Vicinity {
    int64_t reach;    // within which it has yet to look for narrower partners
    int64_t shortest; // of its edges, if that is short enough to matter
} Vicinity;

struct Delaunay {
    const Discs *discs;
    Mesh mesh;
    ARRAY(Site) sites;    // by vertex
    IndexArray vertex_of; // by id
    IndexArray riders;    // in a repair: every vertex that has yet to be placed
    uint32_t turnover;    // vertices added and retired since they were last sorted

    // Room to work in.
    Kinetic kinetic;
    Layout layout;
    Flood flood;
    IndexArray order, short_edges, leads, near;
    IndexArray listed; // by triangle: its place in a SpatialMesh
    ARRAY(Vicinity) vicinities;
};

// How far from a point a hint may be and still be worth more than a fresh look.
enum {
    HINT_RANGE = 24 * METRE
};

// See IndexKind.
void delaunay_gather(void *index, Vec2 centre, int64_t reach, SpatialId hint, IndexArray *out);
void delaunay_search(void *index, Nearest *nearest);
void delaunay_small_pairs(void *index, Fixed margin, SpatialPairArray *out);
