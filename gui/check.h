// A box to tick, with its words. It signals when it changes.
#pragma once

#include "gui/widget.h"

typedef struct GuiCheck {
    GuiWidget widget;
    bool ticked;
    char *text;
} GuiCheck;

GuiCheck *gui_check(GuiWidget *parent, const char *text, int signal, int index);
// The same as a switch, for what takes effect at once. Left and Right work it too.
GuiCheck *gui_switch(GuiWidget *parent, const char *text, int signal, int index);
