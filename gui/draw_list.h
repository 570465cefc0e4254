// What to paint, back to front, as plain data.
#pragma once

#include "gui/font.h"
#include "gui/geometry.h"
#include "shared/base/array.h"

// The painter's own name for a picture, or 0, and the part of it to show, from 0 to 1.
typedef struct GuiImage {
    uint32_t texture;
    GuiRect part;
} GuiImage;

typedef struct GuiBoxShape {
    GuiRect rect;
    GuiColour from, to; // top to bottom, or left to right if `sideways`
    bool sideways;
    float radius;
    float outline;  // only this much of the rim is painted; 0 fills it
    float softness; // how far the edge is blurred, each way
} GuiBoxShape;

typedef enum GuiShapeKind {
    GUI_SHAPE_BOX,
    GUI_SHAPE_LINE,
    GUI_SHAPE_TEXT,
    GUI_SHAPE_IMAGE
} GuiShapeKind;

typedef struct GuiShape {
    GuiShapeKind kind;
    GuiColour colour;
    GuiRect clip;
    union {
        GuiBoxShape box;
        struct {
            GuiPoint from, to;
            float thickness;
        } line;
        struct {
            GuiPoint at; // the left end of the line, half way up it
            GuiFont font;
            uint32_t first, length; // in the list's `characters`
        } text;
        struct {
            GuiRect rect;
            GuiImage image;
        } picture;
    };
} GuiShape;

typedef enum GuiAlign {
    GUI_FILL, // for text, the same as GUI_START
    GUI_START,
    GUI_CENTRE,
    GUI_END
} GuiAlign;

typedef struct GuiTextStyle {
    GuiFont font;
    GuiColour colour;
    GuiAlign align;
    bool shadow; // to stand out from any background
} GuiTextStyle;

// A zeroed one is ready for gui_draw_begin.
typedef struct GuiDrawList {
    ARRAY(GuiShape) shapes;
    ARRAY(char) characters;
    GuiMetrics metrics;
    GuiRect clip; // for the shapes that follow
} GuiDrawList;

void gui_draw_begin(GuiDrawList *list, GuiMetrics metrics, GuiPoint size);
void gui_draw_free(GuiDrawList *list);
// True only if they paint the same, as long as their images do.
bool gui_draw_is_same(const GuiDrawList *a, const GuiDrawList *b);

// Narrows the clip, and gives the old one to put back.
GuiRect gui_draw_clip(GuiDrawList *list, GuiRect rect);

void gui_draw_box(GuiDrawList *list, const GuiBoxShape *box);
void gui_draw_fill(GuiDrawList *list, GuiRect rect, float radius, GuiColour colour);
void gui_draw_outline(GuiDrawList *list, GuiRect rect, float radius, float thickness,
                      GuiColour colour);
void gui_draw_disc(GuiDrawList *list, GuiPoint centre, float radius, GuiColour colour);
void gui_draw_line(GuiDrawList *list, GuiPoint from, GuiPoint to, float thickness,
                   GuiColour colour);
void gui_draw_image(GuiDrawList *list, GuiRect rect, GuiImage image, GuiColour tint);

// One line, centred on the rectangle's height, and cut short with an ellipsis if it is too wide.
void gui_draw_text(GuiDrawList *list, GuiRect rect, GuiTextStyle style, const char *text);
// Wrapped, from the rectangle's top.
void gui_draw_paragraph(GuiDrawList *list, GuiRect rect, GuiTextStyle style, const char *text);

// How far in to start something of `size`, in `room`.
static inline float gui_align_offset(GuiAlign align, float room, float size) {
    return align == GUI_CENTRE ? (room - size) / 2 : align == GUI_END ? room - size : 0;
}
