// One patch being played: resampled for its pitch, dulled by distance, and panned.
#pragma once

#include "client/sound/block.h"
#include "client/sound/patch.h"

typedef struct Manner {
    float gain, pitch; // these multiply the patch's
    float pan;         // from -1, at the left, to 1
    float haze;        // from 0, close by, to 1, when only a thud and its echo are left
} Manner;

// A zeroed one is free.
typedef struct Voice {
    const Patch *patch;
    Manner manner;
    double position; // in the clip's frames
    float hold;      // the seconds until it fades
    float release;   // and those that the fade takes
    float envelope;
    bool begun;
    float gains[2];     // at the end of the last block
    float dulled[2][2]; // for each channel, the two stages of its filter
} Voice;

// It is free at once if the patch has no sound.
Voice voice_start(const Patch *patch, Manner manner, float hold);
// Ends it within that time.
void voice_fade(Voice *voice, float seconds);
// Adds its next block, and frees it at its end. At a level of 0 it moves on, at no cost.
void voice_render(Voice *voice, float level, Block *block);
// The part of it that is still to come, times its gain.
float voice_weight(const Voice *voice);
