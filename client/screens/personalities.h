// The AIs on offer, as a drop-down list shows them.
#pragma once

#include "gui/choice.h"
#include "shared/content/content.h"

// What ai/NAME.lua says of itself, not yet translated: its `description = "…"`, or else its first
// line, if that is a comment. The script is not run. NULL if it says nothing; the caller frees it.
char *personality_blurb(const Content *content, const char *name);

// Adds it as an option, with what it says of itself.
void personality_offer(GuiChoice *choice, const Content *content, const char *name);
