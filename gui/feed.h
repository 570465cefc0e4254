// Lines that arrive over time, the newest at the bottom: an event log, or chat.
#pragma once

#include "gui/widget.h"

enum {
    GUI_FEED_LENGTH = 200 // older lines are forgotten
};

typedef struct GuiFeedLine {
    char *text;
    GuiColour colour; // of the mark before it
    double time;
    uint32_t repeats;
} GuiFeedLine;

typedef ARRAY(GuiFeedLine) GuiFeedLineArray;

typedef struct GuiFeed {
    GuiWidget widget;
    GuiFeedLineArray lines;
    // Seconds until a line fades. With 0 they all stay, and the wheel scrolls back through them.
    double lifetime;
    uint32_t scrolled; // lines below the bottom
} GuiFeed;

GuiFeed *gui_feed(GuiWidget *parent, GuiLayout layout);
// Copies the text. One that repeats the last line, or any that has yet to fade, is counted on it.
// Whoever has scrolled back keeps their place.
void gui_feed_add(GuiFeed *feed, GuiColour colour, const char *text);
void gui_feed_swap_lines(GuiFeed *feed, GuiFeed *other);
