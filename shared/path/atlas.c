#include "shared/path/atlas.h"

#include <assert.h>

#include "shared/base/memory.h"

// A patch makes the gates of its east and south edges, and leaves them here for its neighbours, by
// their place along the edge. Only two rows of patches need one at a time.
typedef struct Handover {
    uint32_t east[PATCH_SIDE], south[PATCH_SIDE];
} Handover;

static uint32_t *handed_gate(const Atlas *atlas, Handover *handovers, const Patch *patch, Spot spot,
                             PatchEdge edge) {
    int32_t column = patch->corner.x / PATCH_PITCH - (edge == EDGE_WEST);
    int32_t row = patch->corner.y / PATCH_PITCH - (edge == EDGE_NORTH);
    Handover *maker = &handovers[row % 2 * atlas->columns + column];
    Spot along = spot_sub(spot, patch->corner);
    return edge == EDGE_WEST || edge == EDGE_EAST ? &maker->east[along.y] : &maker->south[along.x];
}

static void attach_gate(Atlas *atlas, Room *room, Spot spot, uint32_t *gate, bool is_new) {
    if (is_new) {
        *gate = atlas->gates.count;
        array_push(&atlas->gates, (Gate){.spot = spot});
    }
    atlas->gates.items[*gate].rooms[is_new] = atlas->rooms.count;
    atlas->gates.items[*gate].places[is_new] = (uint8_t)room->gate_count++;
    array_push(&atlas->room_gates, *gate);
}

static void add_room(Atlas *atlas, const Patch *shape, Handover *handovers) {
    Room room = {*shape, atlas->room_gates.count, atlas->ways.count, 0};
    PatchGates gates;
    patch_find_gates(shape, &gates);
    for (int32_t i = 0; i < gates.count; i++) {
        uint32_t *gate = handed_gate(atlas, handovers, shape, gates.spots[i], gates.edges[i]);
        attach_gate(atlas, &room, gates.spots[i], gate, gates.edges[i] >= EDGE_EAST);
    }
    for (int32_t from = 0; from < gates.count; from++) {
        Cost ways[PATCH_MOST_GATES];
        patch_measure(shape, gates.spots[from], gates.spots, gates.count, ways);
        for (int32_t to = 0; to < gates.count; to++) {
            array_push(&atlas->ways, (uint16_t)ways[to]);
        }
    }
    array_push(&atlas->rooms, room);
}

Atlas atlas_create(const Bitmap *spots) {
    Atlas atlas = {.columns = (spots->width - 1) / PATCH_PITCH + 1};
    Handover *handovers = memory_alloc(2 * atlas.columns, sizeof *handovers);
    for (int32_t row = 0; row * PATCH_PITCH < spots->height; row++) {
        for (int32_t column = 0; column < atlas.columns; column++) {
            array_push(&atlas.first_rooms, atlas.rooms.count);
            Patch patch = patch_load(spots, column, row);
            for (Patch part; patch_take_part(&patch, &part);) {
                add_room(&atlas, &part, handovers);
            }
        }
    }
    free(handovers);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    array_free(&atlas->first_rooms);
    array_free(&atlas->rooms);
    array_free(&atlas->gates);
    array_free(&atlas->room_gates);
    array_free(&atlas->ways);
}

const Room *atlas_room(const Atlas *atlas, Spot spot) {
    int32_t patch = spot.y / PATCH_PITCH * atlas->columns + spot.x / PATCH_PITCH;
    const Room *room = &atlas->rooms.items[atlas->first_rooms.items[patch]];
    while (!patch_has(&room->shape, spot)) {
        room++;
        assert(room < atlas->rooms.items + atlas->rooms.count);
    }
    return room;
}

int32_t atlas_measure(const Atlas *atlas, const Room *room, Spot from, Cost *out) {
    Spot targets[PATCH_MOST_GATES];
    for (int32_t i = 0; i < room->gate_count; i++) {
        targets[i] = atlas->gates.items[atlas_gate_of(atlas, room, i)].spot;
    }
    return patch_measure(&room->shape, from, targets, room->gate_count, out);
}

// A node's tag is the side of its gate that it was reached from, where there is nothing new.
Node atlas_first_step(uint32_t gate, Cost cost) {
    return (Node){.key = gate, .parent = NO_NODE, .cost = cost, .tag = UINT8_MAX};
}

int32_t atlas_steps_from(const Atlas *atlas, const Frontier *frontier, int32_t node, Node *out) {
    Node from = frontier->nodes.items[node];
    const Gate *gate = &atlas->gates.items[from.key];
    int32_t count = 0;
    for (int32_t side = 0; side < 2; side++) {
        if (side == from.tag) {
            continue;
        }
        const Room *room = &atlas->rooms.items[gate->rooms[side]];
        const uint16_t *ways =
            &atlas->ways.items[room->first_way + gate->places[side] * room->gate_count];
        for (int32_t i = 0; i < room->gate_count; i++) {
            uint32_t next = atlas_gate_of(atlas, room, i);
            out[count] = (Node){next, node, from.cost + ways[i],
                                atlas->gates.items[next].rooms[1] == gate->rooms[side], false};
            count += next != from.key;
        }
    }
    return count;
}
