// The chunks of a save, in their order, and the most that each may unpack to.
#pragma once

#define CHUNK_HEADER "HEAD"
#define CHUNK_PICTURE "PICT"
#define CHUNK_DESK "DESK"
#define CHUNK_TURN "TURN" // an autosave's place among the others
#define CHUNK_PLAN "PLAN" // what never changes in a match
#define CHUNK_PLAY "PLAY" // the world, the scenario and the reflexes
#define CHUNK_MINDS "MIND"

enum {
    MOST_HEADER = 64 << 10,
    MOST_PLAN = 32 << 20,
    MOST_PLAY = 64 << 20,
    MOST_MINDS = 32 << 20,
};
