#include "shared/path/frontier.h"

#include <string.h>

#include "shared/base/macros.h"

enum {
    SMALLEST_TABLE = 4096
};

// NO_NODE for a slot that is empty, or was filled before the last reset.
static int32_t node_in(const Frontier *frontier, uint32_t slot) {
    return slot > frontier->stale ? (int32_t)(slot - frontier->stale - 1) : NO_NODE;
}

// The slot that holds a key, or the empty one where it would go.
static uint32_t *slot_for(const Frontier *frontier, uint32_t key) {
    uint32_t mask = frontier->table.count - 1;
    for (uint32_t at = (uint32_t)(key * 0x9E3779B97F4A7C15U >> 40);; at++) {
        uint32_t *slot = &frontier->table.items[at & mask];
        int32_t node = node_in(frontier, *slot);
        if (node == NO_NODE || frontier->nodes.items[node].key == key) {
            return slot;
        }
    }
}

static void rebuild_table(Frontier *frontier, uint32_t size) {
    array_cover(&frontier->table, size - 1);
    memset(frontier->table.items, 0, size * sizeof *frontier->table.items);
    frontier->stale = 0;
    for (uint32_t node = 0; node < frontier->nodes.count; node++) {
        *slot_for(frontier, frontier->nodes.items[node].key) = node + 1;
    }
}

void frontier_reset(Frontier *frontier) {
    frontier->stale += frontier->nodes.count;
    frontier->nodes.count = frontier->open.count = 0;
    if (frontier->table.count == 0 || frontier->stale > INT32_MAX) {
        rebuild_table(frontier, MAX(frontier->table.count, SMALLEST_TABLE));
    }
}

void frontier_free(Frontier *frontier) {
    array_free(&frontier->nodes);
    array_free(&frontier->open);
    array_free(&frontier->table);
}

int32_t frontier_find(const Frontier *frontier, uint32_t key) {
    return node_in(frontier, *slot_for(frontier, key));
}

int32_t frontier_reach(Frontier *frontier, Node way) {
    uint32_t *slot = slot_for(frontier, way.key);
    int32_t known = node_in(frontier, *slot);
    if (known != NO_NODE) {
        Node *node = &frontier->nodes.items[known];
        if (node->closed || node->cost <= way.cost) {
            return NO_NODE;
        }
        *node = way;
        return known;
    }
    array_push(&frontier->nodes, way);
    *slot = frontier->stale + frontier->nodes.count;
    if (frontier->nodes.count > frontier->table.count / 2) {
        rebuild_table(frontier, frontier->table.count * 2);
    }
    return (int32_t)frontier->nodes.count - 1;
}

static void sift_up(uint64_t *heap, uint32_t at, uint64_t entry) {
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

// A node that is opened again leaves its old entry in the heap, to be skipped once it is closed.
void frontier_open(Frontier *frontier, int32_t node, Cost priority) {
    uint64_t entry = (uint64_t)priority << 32 | (uint32_t)node;
    array_push(&frontier->open, entry);
    sift_up(frontier->open.items, frontier->open.count - 1, entry);
}

// Each entry goes back in at or before the place that it was read from.
void frontier_reorder(Frontier *frontier, Cost (*priority)(const void *context, Node node),
                      const void *context) {
    uint32_t count = frontier->open.count;
    frontier->open.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        int32_t node = (int32_t)(frontier->open.items[i] & UINT32_MAX);
        if (!frontier->nodes.items[node].closed) {
            frontier_open(frontier, node, priority(context, frontier->nodes.items[node]));
        }
    }
}

static int32_t pop(Frontier *frontier) {
    uint64_t *heap = frontier->open.items;
    int32_t node = (int32_t)(heap[0] & UINT32_MAX);
    uint64_t last = array_pop(&frontier->open);
    uint32_t hole = 0;
    for (uint32_t child = 1; child < frontier->open.count; child = 2 * hole + 1) {
        child += child + 1 < frontier->open.count && heap[child + 1] < heap[child];
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, last);
    return node;
}

int32_t frontier_close_best(Frontier *frontier) {
    while (frontier->open.count > 0) {
        int32_t node = pop(frontier);
        if (!frontier->nodes.items[node].closed) {
            frontier->nodes.items[node].closed = true;
            return node;
        }
    }
    return NO_NODE;
}

void frontier_way_back(const Frontier *frontier, int32_t node, SpotArray *out) {
    out->count = 0;
    for (; node != NO_NODE; node = frontier->nodes.items[node].parent) {
        array_push(out, frontier_spot(frontier, node));
    }
}
