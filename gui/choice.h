// A drop-down list. It signals when another option is chosen.
#pragma once

#include "gui/widget.h"

typedef struct GuiChoice {
    GuiWidget widget;
    ARRAY(char *) options;
    uint32_t chosen;
    // While it is open
    uint32_t pointed, first_shown;
} GuiChoice;

GuiChoice *gui_choice(GuiWidget *parent, GuiLayout layout, int signal, int index);
// Copies the text.
void gui_choice_add(GuiChoice *choice, const char *option);
