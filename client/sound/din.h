// Chooses which of a match's shots, impacts, deaths and works are heard. Of all that would start
// one sound in a frame only one of the loudest is offered, so a battle of any size costs the mixer
// the same.
#pragma once

#include "client/render/scene.h"
#include "client/session/snapshot.h"
#include "client/sound/bank.h"
#include "client/sound/placing.h"

// A frame of a match, as the player has it.
typedef struct Hearing {
    const Snapshot *known;
    const Camera *camera;
    double clock; // the tick that is shown
    const SceneBeam *beams;
    uint32_t beam_count;
} Hearing;

// News comes a little before the picture shows it, and waits.
typedef struct Noise {
    Tick tick;
    PatchId patch;
    Vec2 position;
} Noise;

typedef struct Din {
    const Bank *bank;
    ARRAY(WeaponSounds) weapons; // by their ids in the rules
    ARRAY(TypeSounds) types;
    PatchId works[BEAM_KINDS];
    ARRAY(Noise) waiting;

    // What din_hear finds
    Manner *loudest; // for each patch, in this frame
    float rumble, rumble_pan;
    Temper temper;

    float far_power, far_side; // of late; the latter is weighted by the pan
} Din;

// The bank must outlive it.
Din din_make(const Bank *bank, const Rules *rules);
// A zeroed one is allowed.
void din_free(Din *din);

// Once for each frame, which came `elapsed` seconds after the last.
void din_hear(Din *din, const Hearing *hearing, float elapsed);
