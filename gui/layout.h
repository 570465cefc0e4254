// Gives every widget its rectangle.
#pragma once

#include "gui/widget.h"

void gui_lay_out(GuiWidget *root, GuiRect room);

// How many pixels make a unit in a window of this many pixels. A `wanted` of 0 suits the window,
// and leaves at least 1280 by 720 units. Any other is granted as far as it leaves 960 by 540.
float gui_scale_for(int width, int height, float wanted);
