// Which discs are near a point, and which touch each other.
//
// Every answer is exact, and depends only on the discs that it is about: not on far ones, on ids,
// or on the index's history. So both kinds of index give the same match, and nothing under the fog
// can show through one. Only the order of a list is unspecified. For one thread.
#pragma once

#include "shared/base/fixed.h"

// The caller's own small, dense numbers, below HANDLE_CAPACITY.
typedef uint32_t SpatialId;
#define SPATIAL_NONE UINT32_MAX

typedef enum SpatialKind {
    SPATIAL_DELAUNAY,
    SPATIAL_GRID
} SpatialKind;

typedef struct Spatial Spatial;

// An optional predicate. It must not use the index.
typedef struct SpatialFilter {
    bool (*accept)(void *user, SpatialId id);
    void *user;
} SpatialFilter;

typedef struct SpatialQuery {
    Vec2 centre;  // may be off the map, by up to 500 km
    Fixed radius; // inclusive; a negative one finds nothing
    SpatialFilter filter;
    // Where to start looking: a disc that is probably close, such as the last answer. Any value is
    // safe, and none changes the answer.
    SpatialId hint;
} SpatialQuery;

typedef struct SpatialPair {
    SpatialId a, b;
} SpatialPair;

typedef ARRAY(SpatialPair) SpatialPairArray;

typedef struct SpatialTriangle {
    SpatialId corners[3]; // with a positive vec2_cross
} SpatialTriangle;

typedef struct SpatialEdge {
    SpatialId a, b;
    uint32_t right, left; // the triangles beside the way from a to b, or SPATIAL_NONE
} SpatialEdge;

typedef struct SpatialMesh {
    ARRAY(SpatialTriangle) triangles;
    ARRAY(SpatialEdge) edges;
} SpatialMesh;

// Centres lie from (0, 0) to `extent`, which is at most 2,048 m each way. They may coincide.
Spatial *spatial_create(SpatialKind kind, Vec2 extent);
void spatial_destroy(Spatial *spatial);
// Makes room for so many small discs, with ids below `ids`, so that no change allocates.
void spatial_reserve(Spatial *spatial, uint32_t count, SpatialId ids);

// Changes are gathered, and the next query repairs the index for all of them in one batch.
void spatial_add(Spatial *spatial, SpatialId id, Vec2 centre, Fixed radius);
void spatial_remove(Spatial *spatial, SpatialId id);
void spatial_move(Spatial *spatial, SpatialId id, Vec2 centre);
// Moves every disc to `centres[its id]`.
void spatial_move_all(Spatial *spatial, const Vec2 *centres);
// Repairs now, for a caller that wants to time it.
void spatial_repair(Spatial *spatial);

// Puts its memory back in order if that is due, which takes as long as several repairs. For a
// caller that has time to spare now; otherwise some later repair does it.
void spatial_tidy(Spatial *spatial);

bool spatial_contains(const Spatial *spatial, SpatialId id);

// Each list replaces the contents of `out`.

// The discs that reach into the query's circle.
void spatial_within(Spatial *spatial, const SpatialQuery *query, IndexArray *out);
// The same round a disc's centre, without that disc.
void spatial_within_of(Spatial *spatial, SpatialId id, Fixed radius, SpatialFilter filter,
                       IndexArray *out);

// The disc with the nearest centre inside the query's circle, or SPATIAL_NONE. Ties go by
// vec2_compare, and then to the one that was added first.
SpatialId spatial_nearest(Spatial *spatial, const SpatialQuery *query);
SpatialId spatial_nearest_to(Spatial *spatial, SpatialId id, Fixed radius, SpatialFilter filter);

// Each pair whose rims are less than `margin` apart, once, either way round.
void spatial_pairs(Spatial *spatial, Fixed margin, SpatialPairArray *out);

// The Delaunay graph of the centres, hull edges included. Points on one circle are joined by a rule
// that uses their positions alone. Discs with one centre are joined to the first of them. The grid
// triangulates when asked.
void spatial_neighbours(Spatial *spatial, SpatialId id, IndexArray *out);
void spatial_edges(Spatial *spatial, SpatialPairArray *out);
// The same edges, with the triangles between them.
void spatial_mesh(Spatial *spatial, SpatialMesh *out);

// Checks the structure's invariants, slowly.
bool spatial_validate(Spatial *spatial);
