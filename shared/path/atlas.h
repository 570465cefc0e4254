// The terrain as a small graph, for estimating distances: each connected part of a patch is a room,
// and the ways between the gates of a room are measured once. It never changes.
#pragma once

#include "shared/path/patch.h"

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
