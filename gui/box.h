// Widgets that hold others, or only fill a place.
#pragma once

#include "gui/pane.h"

// Draws nothing, and lets the pointer through.
GuiWidget *gui_box(GuiWidget *parent, GuiLayout layout);
// Takes the room that is left.
GuiWidget *gui_spacer(GuiWidget *parent);
GuiWidget *gui_panel(GuiWidget *parent, GuiLayout layout);
// A sunken part of a panel.
GuiWidget *gui_well(GuiWidget *parent, GuiLayout layout);
// A hairline across a column or a row.
GuiWidget *gui_rule(GuiWidget *parent);
