// The beams of builders at work.
#pragma once

#include "client/render/cast.h"

// After cast_add, with the same scene.
void beams_add(const Cast *cast, Drawing *drawing, Particles *particles, const Scene *scene);
