// The bookkeeping of an A* search: the places that it has reached, and an ordered open list of
// those that it has yet to go on from. Its size follows the search, not the map.
#pragma once

#include "shared/path/bitmap.h"

enum {
    NO_NODE = -1
};

typedef enum Progress {
    PROGRESS_WORKING,
    PROGRESS_SUCCEEDED,
    PROGRESS_FAILED,
} Progress;

typedef struct Node {
    uint32_t key;
    int32_t parent;
    Cost cost;   // from the search's root
    uint8_t tag; // for the search's own use
    bool closed;
} Node;

typedef struct Frontier {
    ARRAY(Node) nodes;
    ARRAY(uint64_t) open; // a binary heap: the priority, and below it the node
    IndexArray table;     // hashed by key: `stale` plus a node plus one
    uint32_t stale;       // slots up to this are empty, so a reset need not clear them
} Frontier;

void frontier_reset(Frontier *frontier);
void frontier_free(Frontier *frontier);

// NO_NODE if that place has not been reached.
int32_t frontier_find(const Frontier *frontier, uint32_t key);

// Notes a way to a place and gives its node, which the caller then opens. NO_NODE if the place is
// closed or had as good a way already.
int32_t frontier_reach(Frontier *frontier, Node way);
void frontier_open(Frontier *frontier, int32_t node, Cost priority);
// Gives every open node a new priority.
void frontier_reorder(Frontier *frontier, Cost (*priority)(const void *context, Node node),
                      const void *context);

// Takes the open node of least priority, the oldest among equals, and closes it. NO_NODE if there
// is none.
int32_t frontier_close_best(Frontier *frontier);

// For searches whose places are spots.
static inline uint32_t spot_key(Spot spot) {
    return (uint32_t)spot.y << 16 | (uint32_t)spot.x;
}

static inline Spot frontier_spot(const Frontier *frontier, int32_t node) {
    uint32_t key = frontier->nodes.items[node].key;
    return (Spot){(int32_t)(key & UINT16_MAX), (int32_t)(key >> 16)};
}

// Replaces `out` with the spots from a node back to the root.
void frontier_way_back(const Frontier *frontier, int32_t node, SpotArray *out);
