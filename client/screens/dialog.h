// The parts that every menu is made of, so that they all look alike.
#pragma once

#include "client/app.h"
#include "gui/box.h"
#include "gui/button.h"
#include "gui/field.h"
#include "gui/label.h"

// A panel in the middle of a dimmed window. To close it, destroy its parent.
GuiWidget *dialog_open(Gui *gui, float width, const char *title);
// The same, for a whole screen.
GuiWidget *dialog_open_screen(App *app, float width, const char *title);

void dialog_heading(GuiWidget *parent, const char *title);
// Gives the panel that height, or as much as the window has. Call it in each frame.
void dialog_fit_height(GuiWidget *panel, float height);

// Asks before something that cannot be undone. The title is also the button that sends `signal`.
GuiWidget *dialog_confirm(Gui *gui, const char *title, const char *warning, int signal);

// An error's message, set apart from the words round it.
void dialog_cause(GuiWidget *panel, const char *message);

// The row at the bottom. It starts with a button that sends SIGNAL_BACK, unless `back` is NULL.
GuiWidget *dialog_footer(GuiWidget *panel, const char *back);
// Fills the middle of a footer, to say what stands in the way.
GuiLabel *dialog_problem(GuiWidget *footer);
// The button that finishes a dialog. It takes the focus.
GuiButton *dialog_primary(GuiWidget *footer, const char *name, const char *text, int signal);

// A column under a caption.
GuiWidget *dialog_group(GuiWidget *parent, GuiLayout layout, const char *caption);
GuiField *dialog_field(GuiWidget *group, const char *name, const char *text, size_t size,
                       int signal);
// With its text selected, so that typing replaces it.
void dialog_focus_field(GuiField *field);
// Keeps the field's text, without the spaces at its ends, as the player's name. False if that will
// not do: `problem` then says why.
bool dialog_take_name(App *app, const GuiField *field, GuiLabel *problem);
// Likewise as the directory, which may be empty.
bool dialog_take_directory(App *app, const GuiField *field, GuiLabel *problem);
// Likewise for any text.
void dialog_take_text(const GuiField *field, char *out, size_t size);
