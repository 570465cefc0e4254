// A picture or an icon that can be clicked with any button, with a few figures round it. It never
// takes the keyboard.
#pragma once

#include "gui/widget.h"

typedef struct GuiTile {
    GuiWidget widget;
    GuiImage image;   // in its own colours
    GuiImage icon;    // in the text's; over the image, if there are both
    char key[16];     // top left
    char title[64];   // along the bottom
    char caption[16]; // top right
    GuiTone caption_tone;
    uint32_t count; // on the right, unless it is 0
    float level;    // a bar along the bottom, unless it is 0
    GuiTone level_tone;
    bool keyless; // it is too small to show its key
    bool chosen;
    bool lit; // it is switched on
    GuiTone lit_tone;
    bool dimmed; // it is of no use just now, though it still signals, and has its tip
} GuiTile;

GuiTile *gui_tile(GuiWidget *parent, GuiLayout layout, int signal, int index);
// NULL if the widget is of another kind.
GuiTile *gui_as_tile(GuiWidget *widget);
