// A dialog that lists the match's controls.
#pragma once

#include "client/keys.h"
#include "gui/gui.h"

// As dialog_open. Its one button sends SIGNAL_BACK.
GuiWidget *controls_sheet_open(Gui *gui, const Bindings *keys);
