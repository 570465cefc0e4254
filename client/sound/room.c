#include "client/sound/room.h"

#include <math.h>

// In frames. They are primes, so that their echoes seldom meet.
static const uint32_t LENGTHS[ROOM_LINES] = {1913, 2411, 2903, 3373, 3919, 4513, 5197, 5981};
static const uint32_t DIFFUSER_LENGTHS[ROOM_DIFFUSERS] = {173, 263, 443, 631};
static const float DIFFUSION = 0.62F, DAMPING = 0.42F, BASS_EASE = 0.02F, WET = 0.17F;
static const float TINY = 1e-12F; // keeps the lines from denormal numbers, which are slow

void room_tune(Room *room, float decay) {
    for (int i = 0; i < ROOM_LINES; i++) {
        room->feedback[i] = powf(0.001F, (float)LENGTHS[i] / (decay * MIX_RATE));
    }
}

static float diffuse(Room *room, float sample) {
    room->bass += BASS_EASE * (sample + TINY - room->bass);
    sample += TINY - room->bass;
    for (int i = 0; i < ROOM_DIFFUSERS; i++) {
        float old = room->diffusers[i][(room->cursor - DIFFUSER_LENGTHS[i]) % ROOM_MEMORY];
        float fed = room->diffusers[i][room->cursor % ROOM_MEMORY] = sample + DIFFUSION * old;
        sample = old - DIFFUSION * fed;
    }
    return sample;
}

void room_run(Room *room, Block *block) {
    for (int frame = 0; frame < BLOCK_FRAMES; frame++, room->cursor++) {
        float input = diffuse(room, block->send[frame]);
        float *echoes = room->damped, sum = 0;
        for (int i = 0; i < ROOM_LINES; i++) {
            float old = room->lines[i][(room->cursor - LENGTHS[i]) % ROOM_MEMORY];
            echoes[i] += (1 - DAMPING) * (old * room->feedback[i] - echoes[i]);
            sum += echoes[i];
        }
        // A Householder reflection, and a shift by one line: neither gains nor loses energy.
        for (int i = 0; i < ROOM_LINES; i++) {
            room->lines[i][room->cursor % ROOM_MEMORY] =
                input + echoes[(i + 1) % ROOM_LINES] - sum * (2.0F / ROOM_LINES);
        }
        block->left[frame] += WET * (echoes[0] - echoes[2] + echoes[5] - echoes[7]);
        block->right[frame] += WET * (echoes[1] - echoes[3] + echoes[4] - echoes[6]);
    }
}
