// The terrain as a small graph, for estimating distances: each connected part of a patch is a room,
// and the ways between the gates of a room are measured once. It never changes.
#pragma once

#include "shared/path/frontier.h"
#include "shared/path/patch.h"

enum {
    ATLAS_MOST_STEPS = 2 * PATCH_MOST_GATES
};

typedef struct Room {
    Patch shape;
    uint32_t first_gate; // in room_gates
    uint32_t first_way;  // in ways: a row for each of its gates, and a column for each
    int32_t gate_count;
} Room;

typedef struct Gate {
    Spot spot;
    uint32_t rooms[2];
    uint8_t places[2]; // its place among the gates of each
} Gate;

typedef struct Atlas {
    int32_t columns;
    IndexArray first_rooms; // by patch
    ARRAY(Room) rooms;
    ARRAY(Gate) gates;
    IndexArray room_gates;
    ARRAY(uint16_t) ways;
} Atlas;

Atlas atlas_create(const Bitmap *spots);
void atlas_free(Atlas *atlas);

// The spot must be free.
const Room *atlas_room(const Atlas *atlas, Spot spot);

// Estimates the way from a spot to each gate of its room. Returns the steps of work that it took.
int32_t atlas_measure(const Atlas *atlas, const Room *room, Spot from, Cost *out);

// For searches whose places are gates: the way that starts one, and the ways on from a node.
Node atlas_first_step(uint32_t gate, Cost cost);
int32_t atlas_steps_from(const Atlas *atlas, const Frontier *frontier, int32_t node, Node *out);

static inline uint32_t atlas_gate_of(const Atlas *atlas, const Room *room, int32_t place) {
    return atlas->room_gates.items[room->first_gate + place];
}
