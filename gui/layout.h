// Gives every widget its rectangle.
#pragma once

#include "gui/widget.h"

void gui_lay_out(GuiWidget *root, GuiRect room);

// How many pixels make a unit in a window of this many pixels. It leaves at least 1280 by 720
// units, so a screen that fits those fits any window.
float gui_scale_for(int width, int height);
