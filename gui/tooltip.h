// A widget's tip, above it where there is room, and always inside the window.
#pragma once

#include "gui/widget.h"

void gui_draw_tooltip(const GuiWidget *widget, GuiDrawList *list);
