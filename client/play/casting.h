// Puts what a team knows into a scene: the time, the fog, the news, the things and the beams.
#pragma once

#include "client/play/motion.h"
#include "client/play/selection.h"
#include "client/render/scene.h"

// Clears the scene first. The selection may be NULL.
void casting_fill(const Snapshot *known, const Motion *motion, const Selection *selection,
                  Scene *scene);
