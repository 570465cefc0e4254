// The Delaunay graph holds a shortest spanning tree, so its links join just what steps of the link
// range between any two nodes would. That lets the flood go from square to square, and not from
// node to node: an army of thousands is a few dozen huddles.
#include "shared/view/territory_islands.h"

#include <string.h>

#include "shared/base/macros.h"

enum {
    REACH = 2, // in squares; any farther is out of range
    SMALLEST_TABLE = 16
};

#define NO_NODE UINT32_MAX

static uint32_t table_size(uint32_t nodes) {
    uint32_t size = SMALLEST_TABLE;
    while (size < 2 * nodes) {
        size *= 2;
    }
    return size;
}

void islands_reserve(Islands *islands, uint32_t nodes) {
    array_reserve(&islands->huddles, nodes);
    array_reserve(&islands->table, table_size(nodes));
    array_reserve(&islands->before, nodes);
    array_reserve(&islands->front, nodes);
}

void islands_free(Islands *islands) {
    array_free(&islands->huddles);
    array_free(&islands->table);
    array_free(&islands->before);
    array_free(&islands->front);
}

// The table's entry for a square, which is 0 if no node is in it.
static uint32_t *entry_of(const Islands *islands, int32_t x, int32_t y) {
    uint32_t hash = ((uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U) >> 12;
    for (;; hash++) {
        uint32_t *entry = &islands->table.items[hash & (islands->table.count - 1)];
        const Huddle *huddle = *entry ? &islands->huddles.items[*entry - 1] : NULL;
        if (!huddle || (huddle->x == x && huddle->y == y)) {
            return entry;
        }
    }
}

static Huddle *huddle_at(const Islands *islands, int32_t x, int32_t y) {
    uint32_t entry = *entry_of(islands, x, y);
    return entry ? &islands->huddles.items[entry - 1] : NULL;
}

// For now, a node's `island` is its huddle.
static void join_huddle(Islands *islands, Node *node, uint32_t index) {
    Vec2 at = node->position;
    int32_t x = at.x / islands->side, y = at.y / islands->side;
    uint32_t *entry = entry_of(islands, x, y);
    if (*entry == 0) {
        array_push(&islands->huddles, (Huddle){x, y, at, at, .last = NO_NODE});
        *entry = islands->huddles.count;
    }
    node->island = *entry - 1;
    Huddle *huddle = &islands->huddles.items[node->island];
    huddle->low = (Vec2){MIN(huddle->low.x, at.x), MIN(huddle->low.y, at.y)};
    huddle->high = (Vec2){MAX(huddle->high.x, at.x), MAX(huddle->high.y, at.y)};
    huddle->source |= node->source;
    islands->before.items[index] = huddle->last;
    huddle->last = index;
}

static Vec2 nearest_in_bounds(const Huddle *huddle, Vec2 point) {
    return (Vec2){CLAMP(point.x, huddle->low.x, huddle->high.x),
                  CLAMP(point.y, huddle->low.y, huddle->high.y)};
}

static bool reaches(const Islands *islands, const Node *nodes, const Huddle *huddle, Vec2 point) {
    if (!vec2_within(point, nearest_in_bounds(huddle, point), islands->range)) {
        return false;
    }
    for (uint32_t i = huddle->last; i != NO_NODE; i = islands->before.items[i]) {
        if (vec2_within(point, nodes[i].position, islands->range)) {
            return true;
        }
    }
    return false;
}

static bool are_linked(const Islands *islands, const Node *nodes, const Huddle *a,
                       const Huddle *b) {
    Vec2 facing = nearest_in_bounds(a, b->low);
    if (!vec2_within(facing, nearest_in_bounds(b, facing), islands->range)) {
        return false;
    }
    for (uint32_t i = a->last; i != NO_NODE; i = islands->before.items[i]) {
        if (reaches(islands, nodes, b, nodes[i].position)) {
            return true;
        }
    }
    return false;
}

static void spread(Islands *islands, const Node *nodes, const Huddle *from) {
    for (int32_t y = from->y - REACH; y <= from->y + REACH; y++) {
        for (int32_t x = from->x - REACH; x <= from->x + REACH; x++) {
            Huddle *next = huddle_at(islands, x, y);
            if (next && !next->island && are_linked(islands, nodes, from, next)) {
                next->island = from->island;
                array_push(&islands->front, (uint32_t)(next - islands->huddles.items));
            }
        }
    }
}

static void flood(Islands *islands, const Node *nodes, uint32_t first) {
    Huddle *huddles = islands->huddles.items;
    IndexArray *front = &islands->front;
    front->count = 0;
    array_push(front, first);
    huddles[first].island = first + 1;
    bool supplied = false;
    for (uint32_t i = 0; i < front->count; i++) {
        supplied |= huddles[front->items[i]].source;
        spread(islands, nodes, &huddles[front->items[i]]);
    }
    for (uint32_t i = 0; i < front->count; i++) {
        huddles[front->items[i]].supplied = supplied;
    }
}

void islands_find(Islands *islands, NodeArray *nodes, Fixed range) {
    islands->range = range;
    islands->side = MAX(range * 181 / 256, 1); // its diagonal is just within the range
    islands_reserve(islands, nodes->count);
    islands->huddles.count = 0;
    islands->table.count = table_size(nodes->count);
    memset(islands->table.items, 0, islands->table.count * sizeof *islands->table.items);

    for (uint32_t i = 0; i < nodes->count; i++) {
        join_huddle(islands, &nodes->items[i], i);
    }
    for (uint32_t i = 0; i < islands->huddles.count; i++) {
        if (!islands->huddles.items[i].island) {
            flood(islands, nodes->items, i);
        }
    }
    for (uint32_t i = 0; i < nodes->count; i++) {
        Node *node = &nodes->items[i];
        const Huddle *huddle = &islands->huddles.items[node->island];
        node->island = huddle->island;
        node->supplied = huddle->supplied;
    }
}

bool islands_supply(const Islands *islands, const NodeArray *nodes, Vec2 point) {
    if (nodes->count == 0) {
        return false;
    }
    int32_t column = point.x / islands->side, row = point.y / islands->side;
    for (int32_t y = row - REACH; y <= row + REACH; y++) {
        for (int32_t x = column - REACH; x <= column + REACH; x++) {
            const Huddle *huddle = huddle_at(islands, x, y);
            if (huddle && huddle->supplied && reaches(islands, nodes->items, huddle, point)) {
                return true;
            }
        }
    }
    return false;
}
