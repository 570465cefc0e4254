// What a thing leaves behind it: dust and tracks as it drives, steam as it works, and smoke when it
// is hurt.
#pragma once

#include "client/render/actor.h"
#include "client/render/particles.h"

// For a thing that has just come into view. Its wake is made up as if it had come straight here.
void wake_begin(Actor *actor, const Drawing *drawing, const SceneThing *thing);
void wake_leave(Actor *actor, Particles *particles, const Drawing *drawing, const Costume *costume,
                const SceneThing *thing, const Instance *instance);
