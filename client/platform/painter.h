// Paints draw lists with OpenGL, over whatever the framebuffer holds.
#pragma once

#include "client/platform/window.h"
#include "client/render/picture.h"
#include "shared/content/content.h"

typedef struct Painter Painter;

Painter *painter_create(const Content *content, Error *error);
void painter_destroy(Painter *painter);
// If it fails, the old ones stay.
bool painter_load_shaders(Painter *painter, const Content *content, Error *error);

// By a fontconfig pattern; NULL is the usual one.
void painter_choose_font(Painter *painter, GuiFace face, const char *pattern);
GuiMetrics painter_metrics(Painter *painter);
void painter_paint(Painter *painter, const GuiDrawList *list, Surface surface);

// Gives an image, which may be a zeroed one, these pixels.
void image_set(GuiImage *image, const Picture *picture);
void image_free(GuiImage *image);

static inline GuiColour colour_to_gui(Colour colour) {
    return (uint32_t)colour.r << 24 | (uint32_t)colour.g << 16 | (uint32_t)colour.b << 8 | colour.a;
}

static inline Colour colour_from_gui(GuiColour colour) {
    return colour_from_bits(colour);
}
