// Sound is mixed in short blocks. Gains change from one to the next along straight lines.
#pragma once

enum {
    MIX_RATE = 48000,
    BLOCK_FRAMES = 64,
};

#define BLOCK_SECONDS ((float)BLOCK_FRAMES / MIX_RATE)

typedef struct Block {
    float left[BLOCK_FRAMES], right[BLOCK_FRAMES];
    float send[BLOCK_FRAMES]; // to the room
} Block;

// Moves a value toward a goal, at a pace that would take it from 0 to 1 in `seconds`.
static inline float block_approach(float value, float goal, float seconds) {
    float step = seconds > BLOCK_SECONDS ? BLOCK_SECONDS / seconds : 1;
    return goal > value + step ? value + step : goal < value - step ? value - step : goal;
}
