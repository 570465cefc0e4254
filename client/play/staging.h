// Tells the renderer what a frame of the match shows.
#pragma once

#include "client/play/play.h"

// Replaces the contents of `scene`.
void staging_fill(const Play *play, const GuiTheme *theme, Scene *scene);
