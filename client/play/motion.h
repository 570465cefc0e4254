// Smooth movement at any frame rate, from observations that come late, unevenly or not at all.
#pragma once

#include <cglm/types-struct.h>

#include "shared/view/observation.h"

typedef struct Pose {
    vec2s at; // in metres
    Angle heading, aim;
} Pose;

typedef struct Track {
    ThingId id;
    Pose from, to;
    vec2s velocity; // at `to`, a tick
} Track;

// A zeroed one is ready for its first observation. Times are in ticks.
typedef struct Motion {
    ARRAY(Track) tracks; // by handle_index
    double clock;        // what is shown
    double start, end;   // of every track
    double heard;        // when `end` was heard of, in seconds
    double margin;       // added to the delay by observations that came late
    float part;          // how far along the tracks the clock is
    float overrun;       // and how far past their end, while an observation is overdue
    bool begun;
} Motion;

void motion_free(Motion *motion);

// `heard` is when it arrived, in seconds.
void motion_aim(Motion *motion, const Observation *observation, double heard);
// Moves on to `now`, in a match that runs at `rate` ticks a second.
void motion_advance(Motion *motion, double now, double elapsed, double rate);
// Goes straight to the last observation.
void motion_settle(Motion *motion);

// For a thing of the last observation.
Pose motion_pose(const Motion *motion, ThingId id);

static inline vec2s metres_of(Vec2 position) {
    return (vec2s){{(float)position.x / METRE, (float)position.y / METRE}};
}
