// The HUD's tooltips.
#pragma once

#include "gui/widget.h"
#include "shared/content/rules.h"

// What it is, what it costs, its figures, and what it beats and loses to. `note` may be NULL.
void tip_type(GuiWidget *widget, const Rules *rules, TypeId type, const GuiFact *note);
