// Rows that their owner draws, of which one may be chosen. It scrolls, and it signals on Enter or
// a double click.
#pragma once

#include "gui/widget.h"

#define GUI_NO_ROW UINT32_MAX

typedef void GuiPaintRow(void *user, uint32_t row, GuiRect rect, GuiDrawList *list);

typedef struct GuiList {
    GuiWidget widget;
    uint32_t count, chosen; // for its owner to set; `chosen` may be GUI_NO_ROW
    float row_height;       // likewise, if the usual will not do
    uint32_t first_shown;
    double chosen_at;
    GuiPaintRow *paint;
    void *user;
} GuiList;

GuiList *gui_list(GuiWidget *parent, GuiLayout layout, GuiPaintRow *paint, void *user, int signal);
