// Which nodes chains of links join, found without a triangulation.
#pragma once

#include "shared/view/territory.h"

// The nodes in one square, which is so small that they are all in range of each other.
typedef struct Huddle {
    int32_t x, y;
    Vec2 low, high; // the bounds of its nodes
    uint32_t last;  // of its nodes, each of which names the one before
    uint32_t island;
    bool source, supplied;
} Huddle;

// A zeroed one is ready.
typedef struct Islands {
    Fixed range, side;
    ARRAY(Huddle) huddles;
    IndexArray table;  // a hash table of huddles, counted from 1
    IndexArray before; // by node
    IndexArray front;
} Islands;

void islands_reserve(Islands *islands, uint32_t nodes);
void islands_free(Islands *islands);

// Sets each node's `island` and `supplied`.
void islands_find(Islands *islands, NodeArray *nodes, Fixed range);
// Whether one of the same nodes is supplied, and in range of a point.
bool islands_supply(const Islands *islands, const NodeArray *nodes, Vec2 point);
