// The AIs on offer, as a drop-down list shows them.
#pragma once

#include "gui/choice.h"
#include "shared/content/content.h"

// Adds it as an option, with what it says of itself.
void personality_offer(GuiChoice *choice, const Content *content, const char *name);
