// Text to read.
#pragma once

#include "gui/widget.h"

typedef struct GuiLabel {
    GuiWidget widget;
    GuiTextStyle style;
    bool wraps;
    char *text;
} GuiLabel;

// One line, cut short if it has no room.
GuiLabel *gui_label(GuiWidget *parent, GuiType type, GuiTone tone, const char *text);
// As many lines as it takes.
GuiLabel *gui_paragraph(GuiWidget *parent, GuiType type, GuiTone tone, const char *text);

void gui_label_set(GuiLabel *label, const char *text);
// For short texts: at most 255 bytes are kept.
PRINTF_LIKE(2, 3) void gui_label_print(GuiLabel *label, const char *format, ...);
void gui_label_set_tone(GuiLabel *label, GuiTone tone);
