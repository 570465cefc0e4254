// Where the keyboard's focus may go: to the shown, enabled widgets of the last modal one, or of the
// whole tree if there is none.
#pragma once

#include "gui/widget.h"

// Tab, Left and Right go by order of creation, and Up and Down by place. False if the key is none
// of those, or there is nowhere to go.
bool gui_move_focus(Gui *gui, const GuiInput *input);
// Drops a focus that can no longer be reached.
void gui_check_focus(Gui *gui);
