// Gives every widget its rectangle.
#pragma once

#include "gui/widget.h"

void gui_lay_out(GuiWidget *root, GuiRect room);

// How many pixels make a unit in a window of this many pixels: as near to `wanted` as leaves at
// least 1280 by 720 units, so a screen that fits those fits any window. 0 suits the window.
float gui_scale_for(int width, int height, float wanted);
