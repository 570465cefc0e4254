// The HUD's tooltips.
#pragma once

#include "client/keys.h"
#include "gui/widget.h"
#include "shared/content/rules.h"

// What it is, what it costs, its figures, and what it beats and loses to. `note` may be NULL.
void tip_type(GuiWidget *widget, const Rules *rules, TypeId type, const GuiFact *note);
// Titled as the hotkey is, with its key. `text` may be empty.
void tip_hotkey(GuiWidget *widget, const Bindings *keys, Hotkey hotkey, const char *text);
