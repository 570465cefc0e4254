// One line of text to edit. It holds only printable UTF-8, and signals on Enter.
#pragma once

#include "gui/widget.h"

enum {
    GUI_FIELD_SIZE = 1024,
    GUI_COMPOSITION_SIZE = 256
};

typedef struct GuiField {
    GuiWidget widget;
    const char *prompt; // shown while it is empty; not copied
    size_t size;        // the most bytes that it holds, its terminator included
    char text[GUI_FIELD_SIZE];
    bool secret;          // it shows only dots, and nothing can be copied from it
    size_t caret, anchor; // what lies between them is selected
    float scroll;
    // What an input method has yet to commit. It shows at the caret, underlined.
    char composition[GUI_COMPOSITION_SIZE];
    size_t composition_caret;
} GuiField;

GuiField *gui_field(GuiWidget *parent, GuiLayout layout, size_t size, int signal);
void gui_field_set(GuiField *field, const char *text);

// What is selected in the field that has the focus, for the clipboard; NULL if nothing is. The
// caller frees it.
char *gui_copy_selection(const Gui *gui);
// The caret of the field that has the focus, for an input method to put its candidates by. False
// if no field has.
bool gui_typing_place(const Gui *gui, GuiRect *out);
