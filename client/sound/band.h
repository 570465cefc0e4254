// Plays a bank's scores, note by note. Every line of a passage runs all the time, and the mood
// fades each in or out, so a change is always in key and on the beat.
#pragma once

#include "client/sound/bank.h"
#include "client/sound/voice.h"
#include "shared/base/random.h"

enum {
    BAND_VOICES = 96
};

// Ready when it is zeroed, but for the bank and the seed.
typedef struct Band {
    const Bank *bank;
    Random random;
    Mood mood;                 // may be set at any time
    float weights[MOOD_COUNT]; // which follow it

    const Score *score;
    const Passage *passage; // NULL when it has ended
    double step;            // within that
    uint32_t next_note;
    float dice[PASSAGE_MAX_LINES];
    uint32_t passages_begun, begun_as[SCORE_MAX_PASSAGES]; // the count when each last was

    Voice voices[BAND_VOICES];
    uint8_t moods[BAND_VOICES];
} Band;

// Fades into that piece, unless it is the one in hand.
void band_play(Band *band, Music music);
void band_render(Band *band, float level, Block *block);
