// Decides all that the player hears, and writes it into a programme for the mixer. It needs no
// device. For the main thread.
#pragma once

#include "client/play/cues.h"
#include "client/sound/din.h"
#include "client/sound/mixer.h"
#include "shared/base/random.h"

typedef struct Ear {
    const Bank *bank;
    Programme programme; // whoever takes its onsets empties them
    Random random;
    double *ready_at; // for each patch: when its gap is over
    double heard_at;
    float bustle; // about how many effects have started in the last second
    bool in_match;
    Din din;
} Ear;

// The bank must outlive it.
Ear ear_make(const Bank *bank, uint64_t seed);
// A zeroed one is allowed.
void ear_free(Ear *ear);

// Plays the sound of that name, if the pack has one and its gap is over.
void ear_play(Ear *ear, const char *name, Volume bus, double now);
// Each of these once a frame: in a session, and in a match.
void ear_hear_chat(Ear *ear, const Snapshot *known, double now);
void ear_hear_match(Ear *ear, const Hearing *hearing, const Cues *cues, double now);
void ear_leave_match(Ear *ear);
