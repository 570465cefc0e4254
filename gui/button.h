// Buttons: at rest, under the pointer, or pressed. Each signals when it is clicked, or on Enter or
// Space while it has the focus.
#pragma once

#include "gui/widget.h"

typedef enum GuiButtonLook {
    GUI_BUTTON_PLAIN,
    GUI_BUTTON_PRIMARY, // what the user most likely wants
    GUI_BUTTON_QUIET,   // only text, until it is pointed at
    GUI_BUTTON_ENTRY,   // a line of a main menu
    GUI_BUTTON_TAB,     // one of several pages
} GuiButtonLook;

typedef struct GuiButton {
    GuiWidget widget;
    GuiButtonLook look;
    char *text;
    bool chosen;      // a tab whose page is open
    double due, wait; // see gui_button_time
} GuiButton;

typedef struct GuiButtonDef {
    const char *name, *text;
    int signal, index;
    GuiButtonLook look;
    GuiLayout layout;
} GuiButtonDef;

GuiButton *gui_button(GuiWidget *parent, const GuiButtonDef *def);
GuiButton *gui_plain_button(GuiWidget *parent, const char *name, const char *text, int signal);
void gui_button_set(GuiButton *button, const char *text);

// Makes it a timed button: it shows the time running out, and then presses itself. 0 stops that.
void gui_button_time(GuiButton *button, double seconds);

// Where a menu of entries shows the player to be: under the pointer, or else at the focus.
const GuiWidget *gui_lit_entry(const Gui *gui);

// The surface of anything that can be pressed, in its present state.
void gui_draw_control(const GuiWidget *widget, GuiDrawList *list, GuiColour colour);
// Whether the input is a left click on the widget, or the keyboard's equivalent.
bool gui_is_activated(GuiWidget *widget, const GuiInput *input);
