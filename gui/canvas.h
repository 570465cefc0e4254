// A place that its owner draws. If it is given a signal, it sends one for each press on it, for
// each move while the button is held, and for its release.
#pragma once

#include "gui/widget.h"

typedef void GuiPaint(void *user, const GuiWidget *canvas, GuiDrawList *list);

GuiWidget *gui_canvas(GuiWidget *parent, GuiLayout layout, GuiPaint *paint, void *user);

// A picture, as large as fits without stretching a square; without one, a patch of colour.
typedef struct GuiPicture {
    GuiWidget widget;
    GuiImage image;
    GuiColour colour;
} GuiPicture;

GuiPicture *gui_picture(GuiWidget *parent, GuiLayout layout, GuiColour colour);
