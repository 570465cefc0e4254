// A column that scrolls when its children do not fit: by the wheel, by its bar, or to follow the
// keyboard's focus.
#pragma once

#include "gui/widget.h"

// Give it a height, or let it grow. The bar lies in its padding, which should be 10 or more.
GuiWidget *gui_pane(GuiWidget *parent, GuiLayout layout);
// A modal stack that dims everything made before it. It too scrolls, if it must.
GuiWidget *gui_scrim(GuiWidget *parent);
// Scrolls whatever panes a widget is in, until it shows.
void gui_reveal(const GuiWidget *widget);
