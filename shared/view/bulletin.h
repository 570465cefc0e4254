// What a scenario tells its players, as plain data. Texts are printable UTF-8, in the language of
// the script: a client translates those that it knows.
#pragma once

#include "shared/base/fixed.h"
#include "shared/content/rules.h"
#include "shared/view/objective.h"

enum {
    LABEL_SIZE = 48,
    LINE_SIZE = 128,
    SPEECH_SIZE = 400,
    BRIEFING_SIZE = 1600,
    MAX_GOALS = 8,
    MAX_MARKERS = 16,
    MAX_DISPATCHES = 4,
};

// What is known of a scenario before it starts. One with no title has no story.
typedef struct Story {
    char title[LABEL_SIZE];
    char summary[LINE_SIZE];
    char briefing[BRIEFING_SIZE]; // it may have line breaks
} Story;

// One of a scenario's own objectives.
typedef struct Goal {
    char text[LINE_SIZE];
    char hint[SPEECH_SIZE]; // how to go about it
    Outcome outcome;
    bool optional;
    int32_t done, total; // how far it has got, unless `total` is 0
    Tick deadline;       // what its clock counts down to, or 0
} Goal;

// A ring on the ground and on the minimap, which shows through the fog.
typedef struct Marker {
    char label[LABEL_SIZE];
    Vec2 point;
    Fixed radius;
    bool danger;
    bool beckons; // an arrow points to it while it is out of view
} Marker;

// A message.
typedef struct Dispatch {
    char speaker[LABEL_SIZE];
    char text[SPEECH_SIZE];
    int32_t number; // stands for "{n}" in the text
    Tick until;
    bool placed; // it is about `point`
    Vec2 point;
} Dispatch;

typedef struct CameraMove {
    uint32_t serial; // counts them, from 1
    Tick tick;
    Vec2 point;
    Fixed span; // how much ground to show, or 0 to leave the zoom
} CameraMove;

typedef struct TypeSet {
    uint64_t words[RULES_MAX_TYPES / 64];
} TypeSet;

static inline bool type_set_has(const TypeSet *set, TypeId type) {
    return type < RULES_MAX_TYPES && set->words[type / 64] >> type % 64 & 1;
}

static inline void type_set_put(TypeSet *set, TypeId type, bool member) {
    set->words[type / 64] &= ~((uint64_t)1 << type % 64);
    set->words[type / 64] |= (uint64_t)member << type % 64;
}

// All that one player has been told, and that still holds. It is state and not news, so whoever
// comes back to a match has missed nothing. A zeroed one is empty.
typedef struct Bulletin {
    uint32_t edition; // counts its changes
    uint8_t goal_count, marker_count;
    Goal goals[MAX_GOALS];
    Marker markers[MAX_MARKERS];
    uint32_t dispatched;                 // how many there have been
    Dispatch dispatches[MAX_DISPATCHES]; // the last few, each at its number modulo the size
    CameraMove camera;
    TypeSet locked; // what they may not build or produce
} Bulletin;

// The number of the oldest dispatch that is kept.
static inline uint32_t bulletin_first_dispatch(const Bulletin *bulletin) {
    return bulletin->dispatched > MAX_DISPATCHES ? bulletin->dispatched - MAX_DISPATCHES : 0;
}

// Copies nothing while they are of one edition.
static inline void bulletin_follow(Bulletin *copy, const Bulletin *original) {
    if (copy->edition != original->edition) {
        *copy = *original;
    }
}
