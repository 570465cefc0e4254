#include "client/palette.h"

#include "client/translate.h"

typedef enum Hue {
    BLUE,
    RED,
    YELLOW,
    PURPLE,
    TURQUOISE,
    ORANGE,
    PINK,
    LIME,
    WHITE,
    NAVY,
    MAROON,
    GREEN,
    SKY,
    BROWN,
    LILAC,
    SLATE,
    BLACK
} Hue;

enum {
    LENGTH = 16
};

// The standard palette has the first sixteen, in this order and in the renderer's shades. These
// shades differ more in brightness.
static const struct {
    const char *name;
    uint32_t bits;
} HUES[] = {
    [BLUE] = {TR_LATER("Blue"), 0x1F6BFFFF},           [RED] = {TR_LATER("Red"), 0xE8281EFF},
    [YELLOW] = {TR_LATER("Yellow"), 0xFFEE4AFF},       [PURPLE] = {TR_LATER("Purple"), 0x9030C8FF},
    [TURQUOISE] = {TR_LATER("Turquoise"), 0x20E0D0FF}, [ORANGE] = {TR_LATER("Orange"), 0xFF8A00FF},
    [PINK] = {TR_LATER("Pink"), 0xFF8FB8FF},           [LIME] = {TR_LATER("Lime"), 0xB4F08CFF},
    [WHITE] = {TR_LATER("White"), 0xF5F5F5FF},         [NAVY] = {TR_LATER("Navy"), 0x1A2280FF},
    [MAROON] = {TR_LATER("Maroon"), 0x7A1420FF},       [GREEN] = {TR_LATER("Green"), 0x0B8F68FF},
    [SKY] = {TR_LATER("Sky blue"), 0x7CC8FFFF},        [BROWN] = {TR_LATER("Brown"), 0x9A5B25FF},
    [LILAC] = {TR_LATER("Lilac"), 0xC9A8FFFF},         [SLATE] = {TR_LATER("Slate"), 0x4A4F5AFF},
    [BLACK] = {TR_LATER("Black"), 0x17181CFF},
};

// Each is the farthest from all before it, to an eye of that kind.
static const Hue ORDERS[PALETTE_COUNT][LENGTH] = {
    [PALETTE_RED_GREEN] = {BLUE, ORANGE, WHITE, MAROON, YELLOW, NAVY, LILAC, GREEN, PINK, RED, LIME,
                           SLATE, PURPLE, BLACK, TURQUOISE, BROWN},
    [PALETTE_BLUE_YELLOW] = {TURQUOISE, RED, YELLOW, NAVY, PURPLE, ORANGE, MAROON, BLUE, LIME,
                             SLATE, BLACK, SKY, LILAC, BROWN, WHITE, PINK},
};

Colour palette_colour(Palette palette, uint32_t index) {
    return palette == PALETTE_STANDARD
               ? colour_of_player(index)
               : colour_from_bits(HUES[ORDERS[palette][index % LENGTH]].bits);
}

const char *palette_colour_name(Palette palette, uint32_t index) {
    index %= LENGTH;
    return tr(HUES[palette == PALETTE_STANDARD ? index : ORDERS[palette][index]].name);
}

void palette_adapt_theme(Palette palette, GuiTheme *theme) {
    if (palette == PALETTE_RED_GREEN) {
        theme->tones[GUI_TONE_GOOD] = 0x62B8FFFF;
        theme->tones[GUI_TONE_BAD] = 0xFF6A26FF;
    } else if (palette == PALETTE_BLUE_YELLOW) {
        theme->tones[GUI_TONE_GOOD] = 0x4FE3D2FF;
        theme->tones[GUI_TONE_BAD] = 0xFF4D5EFF;
    }
}
