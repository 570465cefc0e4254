// How a sound on the map reaches the player, who hears from where the camera is.
#pragma once

#include "client/render/camera.h"
#include "client/sound/voice.h"

// What is in view is loud, and what is beside it fades fast; `reach` stretches that. From high up,
// all is faint and dull. The gain is 0 for what cannot be heard.
Manner placing_of(const Camera *camera, Vec2 position, float reach);
