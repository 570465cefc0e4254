// What the AIs' scripts have to tell: failures, and in single player their prints, reloads and
// drawings. There it also evaluates Lua in one of them.
#pragma once

#include "client/play/play.h"

typedef struct Console Console;

// The drawings go under the widgets that are made after it.
Console *console_create(GuiWidget *parent, Play *play);
// The panel goes over those that were made before.
void console_build_panel(Console *console, GuiWidget *parent);
// For one that is made in another's place: takes over all that was typed and shown there.
void console_inherit(Console *console, Console *old);
// Together with its widgets.
void console_destroy(Console *console);

// Call it once a frame, since it reads that frame's news.
void console_update(Console *console);
// Tells an author what came of an edit. The cause is empty if all went well.
void console_report(Console *console, const char *headline, const char *cause);
// Offer it input before the widgets; true if it was used.
bool console_input(Console *console, const Input *input);
