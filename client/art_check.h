// Finds the faults in a mod's art, sounds and translations. It needs no window, and so cannot
// compile shaders.
#pragma once

#include "shared/content/content.h"
#include "shared/content/faults.h"

// The mod is the content's top layer. It takes the sound device, so the game must not have it.
void art_check(const Content *content, Faults *faults);
