// A drop-down list. It signals when another option is chosen.
#pragma once

#include "gui/widget.h"

typedef struct GuiOption {
    char *text;
    GuiColour colour; // of a patch before the text, unless it is 0
    char *detail;     // optional: see gui_choice_explain
} GuiOption;

typedef struct GuiChoice {
    GuiWidget widget;
    ARRAY(GuiOption) options;
    uint32_t chosen;
    const char *prompt; // optional: shown while `chosen` is no option; not copied
    // While it is open
    uint32_t pointed, first_shown;
} GuiChoice;

GuiChoice *gui_choice(GuiWidget *parent, GuiLayout layout, int signal, int index);
// Copies the text.
void gui_choice_add(GuiChoice *choice, const char *option);
// Closed, the widget shows only the colour.
void gui_choice_add_colour(GuiChoice *choice, const char *option, GuiColour colour);
// Of the option that was added last: shown beside the open list, while it is pointed at. Copies it.
void gui_choice_explain(GuiChoice *choice, const char *detail);
// The options 1 to `count`.
void gui_choice_add_numbers(GuiChoice *choice, uint32_t count);
