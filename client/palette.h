// The players' colours, in sets for each kind of colour vision. Seats keep their index: only what
// this player sees changes.
#pragma once

#include "client/render/colour.h"
#include "gui/theme.h"

typedef enum Palette {
    PALETTE_STANDARD,
    PALETTE_RED_GREEN,   // for protanopia and deuteranopia
    PALETTE_BLUE_YELLOW, // for tritanopia
    PALETTE_COUNT
} Palette;

// Sixteen colours, the most distinct first. Later indices wrap round.
Colour palette_colour(Palette palette, uint32_t index);
// Translated.
const char *palette_colour_name(Palette palette, uint32_t index);
// Makes the tones for good and bad as easy to tell apart.
void palette_adapt_theme(Palette palette, GuiTheme *theme);
