// A whole number in a range. It signals at each change: by dragging, or by Left, Right, Home and
// End while it has the focus.
#pragma once

#include "gui/widget.h"

typedef struct GuiRange {
    int32_t low, high, step;
} GuiRange;

typedef struct GuiSlider {
    GuiWidget widget;
    GuiRange range;
    int32_t value;
} GuiSlider;

GuiSlider *gui_slider(GuiWidget *parent, GuiLayout layout, GuiRange range, int signal, int index);
