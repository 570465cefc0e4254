// What the pointer says of the click to come: its cursor, and a few words beside it.
#pragma once

#include "client/play/play.h"
#include "client/wording.h"

// The name of one of the art pack's cursors. For an order, it is the order's own.
const char *pointer_cursor(const Play *play);
// Where the cursor alone would not be plain. Often empty.
Words pointer_words(const Play *play, GuiTone *tone);
