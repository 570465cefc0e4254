// Turns what is to be heard into samples. SDL_mixer's own channels can neither change a sound's
// pitch nor keep time for music, so this runs in their place. It needs no device, and is for one
// thread at a time.
#pragma once

#include "client/settings.h"
#include "client/sound/bank.h"
#include "client/sound/voice.h"

enum {
    MIXER_VOICES = 32 // beside the music's
};

#define MIXER_CEILING 0.89F // 1 dB under full scale

typedef struct Onset {
    PatchId patch;
    Volume bus;
    Manner manner;
} Onset;

// What a frame asks of the mixer. But for the onsets, it holds until the next.
typedef struct Programme {
    ARRAY(Onset) onsets;
    float rumble, rumble_pan; // of fighting that is too far off to make out
    Music music;
    Mood mood;
    bool paused;
    int32_t volumes[VOLUME_COUNT]; // in percent
} Programme;

typedef struct Mixer Mixer;

// The bank must outlive it. It is silent until it has had a programme.
Mixer *mixer_create(const Bank *bank, uint64_t seed);
// NULL is allowed.
void mixer_destroy(Mixer *mixer);

void mixer_take(Mixer *mixer, const Programme *programme);
// Writes pairs of left and right, at MIX_RATE. None is beyond MIXER_CEILING.
void mixer_render(Mixer *mixer, float *out, size_t frames);
