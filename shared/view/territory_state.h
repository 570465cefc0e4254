// What the files of the territory share.
#pragma once

#include "shared/view/territory_islands.h"

enum {
    BAND_BITS = FIXED_BITS + 4,
    BANDS = MAP_MAX_SIZE * METRE >> BAND_BITS
};

// What a depth-first search knows of a vertex.
typedef struct Visit {
    uint32_t order, last; // its own, from 1, and the greatest in its subtree
    uint32_t low;         // the least that its subtree has an edge to
    uint32_t parent, root;
    uint32_t next; // of its edges
    // These are of its whole subtree.
    uint32_t count;
    int64_t weight;
} Visit;

// The nodes and their links, or the facets and the links between those.
typedef struct Graph {
    IndexArray starts, ends; // vertex v has edges to ends[starts[v]] and on, up to starts[v + 1]
    ARRAY(Visit) visits;
    uint32_t visited;
} Graph;

typedef struct Neck {
    Fixed width;
    Vec2 middle;
    uint32_t facet, node;
} Neck;

typedef struct TerritoryState {
    Islands islands;

    // The index lasts from one survey to the next, so that it is repaired and not rebuilt.
    Spatial *spatial;
    IndexArray indexed; // the ids that are in it
    IndexArray node_of; // by those ids
    // The border's links, by each band of the map from north to south that they touch.
    uint32_t band_starts[BANDS + 1];
    IndexArray bands;

    // Room to work in.
    SpatialMesh mesh;
    IndexArray facet_of; // by the mesh's triangle
    Graph graph;
    IndexArray branches, held;
    ARRAY(Neck) necks;
    NodeArray survivors;
    Islands aftermath;
} TerritoryState;

// Twice its area.
static inline int64_t facet_size(const Territory *territory, const Facet *facet) {
    const Node *nodes = territory->nodes.items;
    Vec2 first = nodes[facet->corners[0]].position;
    return vec2_cross(vec2_sub(nodes[facet->corners[1]].position, first),
                      vec2_sub(nodes[facet->corners[2]].position, first));
}
