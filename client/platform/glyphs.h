// Characters' widths, and their pictures in one atlas. It needs no OpenGL.
#pragma once

#include <stdint.h>

#include "gui/font.h"
#include "shared/base/error.h"

typedef struct Glyphs Glyphs;

enum {
    ATLAS_SIZE = 2048
};

typedef struct Glyph {
    int16_t left, top; // from the whole pixel at or before the pen, on the baseline
    uint16_t width, height;
    uint16_t atlas_x, atlas_y;
} Glyph;

// Rows of the atlas, one byte a pixel.
typedef struct AtlasRows {
    const uint8_t *pixels;
    int32_t first, count;
} AtlasRows;

Glyphs *glyphs_create(Error *error);
void glyphs_destroy(Glyphs *glyphs);

// As typefaces_choose.
void glyphs_choose_font(Glyphs *glyphs, GuiFace face, const char *pattern);

// Widths are in proportion to the size, so a layout is the same at every scale.
GuiMetrics glyphs_metrics(Glyphs *glyphs);
// Reads one character, or U+FFFD for a byte that is not UTF-8. Gives how far it moves the pen.
float glyphs_advance(Glyphs *glyphs, GuiFont font, const char **text, const char *end,
                     uint32_t *character);

// For a pen at `x` pixels. It is empty while the atlas is full.
Glyph glyphs_get(Glyphs *glyphs, GuiFace face, uint32_t character, float pixels, float x);
// Call it before a frame's first glyph: it empties the atlas if that has filled.
void glyphs_begin_frame(Glyphs *glyphs);
// What has been drawn into the atlas since the last call.
AtlasRows glyphs_take_changes(Glyphs *glyphs);
