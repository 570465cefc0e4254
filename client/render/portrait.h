// A picture of one model, for a button.
#pragma once

#include "client/render/renderer_private.h"

// Expects depth testing on and blending off. Leaves the window bound, but changes the viewport.
Picture portrait_take(Renderer *renderer, ModelId model, Colour colour, int32_t size);
