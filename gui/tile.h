// A picture that can be clicked with any button, with a few figures round it. It never takes the
// keyboard.
#pragma once

#include "gui/widget.h"

typedef struct GuiTile {
    GuiWidget widget;
    GuiImage image;
    char key[16];     // top left
    char title[64];   // under the picture
    char caption[64]; // under that
    GuiTone caption_tone;
    uint32_t count; // top right, unless it is 0
    float level;    // a bar along the bottom, unless it is 0
    GuiTone level_tone;
    bool chosen;
} GuiTile;

GuiTile *gui_tile(GuiWidget *parent, GuiLayout layout, int signal, int index);
