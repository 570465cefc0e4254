// Reverberation: eight delay lines that feed each other, and lose their treble as they do.
#pragma once

#include <stdint.h>

#include "client/sound/block.h"

enum {
    ROOM_LINES = 8,
    ROOM_DIFFUSERS = 4,
    ROOM_MEMORY = 8192, // a power of two, and longer than any line
};

typedef struct Room {
    float lines[ROOM_LINES][ROOM_MEMORY];
    float diffusers[ROOM_DIFFUSERS][ROOM_MEMORY];
    float feedback[ROOM_LINES], damped[ROOM_LINES];
    float bass; // of the input, which is left out: it would only be mud
    uint32_t cursor;
} Room;

// For a zeroed one. An echo falls by 60 dB in `decay` seconds.
void room_tune(Room *room, float decay);
// Adds the echo of the block's send to its left and right.
void room_run(Room *room, Block *block);
