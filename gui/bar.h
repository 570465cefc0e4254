// A level from 0 to 1.
#pragma once

#include "gui/widget.h"

typedef struct GuiBar {
    GuiWidget widget;
    float level;
    GuiTone tone;
    bool sweeps; // for work whose length is not known
} GuiBar;

GuiBar *gui_bar(GuiWidget *parent, GuiLayout layout, GuiTone tone);
