// Signals once, when its time is up. It shows nothing, takes no room, and goes with its parent.
#pragma once

#include "gui/widget.h"

typedef struct GuiTimer {
    GuiWidget widget;
    bool running;
    double due;
} GuiTimer;

GuiTimer *gui_timer(GuiWidget *parent, int signal, int index);
// From now, in place of any time that it had left.
void gui_timer_start(GuiTimer *timer, double seconds);
