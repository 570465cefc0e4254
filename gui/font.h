// What the widgets need to know of text. Whoever paints it measures it.
#pragma once

#include <stddef.h>

#include "gui/geometry.h"

typedef enum GuiFace {
    GUI_FACE_REGULAR,
    GUI_FACE_STRONG,
    GUI_FACE_DISPLAY,
    GUI_FACE_CODE,
    GUI_FACE_COUNT
} GuiFace;

typedef struct GuiFont {
    GuiFace face;
    float size;
    float tracking; // added after each character
} GuiFont;

typedef struct GuiMetrics {
    float (*width)(void *user, GuiFont font, const char *text, size_t length);
    void *user;
} GuiMetrics;

static inline float gui_line_height(GuiFont font) {
    return font.size * 1.4F;
}

float gui_text_width(const GuiMetrics *metrics, GuiFont font, const char *text);

// How many bytes of whole characters fit in `width`.
size_t gui_text_fit(const GuiMetrics *metrics, GuiFont font, const char *text, size_t length,
                    float width);

// The length of the first line of wrapped text; `next` is where the second starts. It breaks at a
// newline, at a space, or inside a word that is wider than a line.
size_t gui_text_wrap(const GuiMetrics *metrics, GuiFont font, const char *text, float width,
                     const char **next);

// Of wrapped text.
GuiPoint gui_text_size(const GuiMetrics *metrics, GuiFont font, const char *text, float width);

// The character boundaries on either side of a place in a terminated text.
size_t gui_text_before(const char *text, size_t place);
size_t gui_text_after(const char *text, size_t place);
