// What is remembered of a thing from frame to frame, and the pose that follows from it.
#pragma once

#include "client/render/costume.h"
#include "client/render/drawing.h"
#include "client/render/scene.h"

typedef struct Actor {
    ThingId id;
    uint32_t index; // among the scene's things
    Angle heading;  // in the last frame
    Angle aim;      // as drawn
    float spin;     // in turns
    float driven;   // in metres
    float bank;     // how far its right side dips in a metre
    double shown;   // when it was last in view as a model
    double fired;
    // Its wake: see wake.h.
    double puffed;
    vec2s printed;
} Actor;

// Moves its parts on by one frame, and gives its model's pose. `instance` has its place and the
// ground's rise.
void actor_pose(Actor *actor, const Drawing *drawing, const Costume *costume,
                const SceneThing *thing, Instance *instance);
// The same for a wreck.
void actor_pose_wreck(const Costume *costume, const SceneThing *thing, Instance *instance);
