// What an AI decided in one think, as bytes: its remarks, and then a frame for each command, just
// as a player would send it.
#pragma once

#include "ai/remarks.h"
#include "net/codec.h"
#include "shared/view/order.h"

// Replaces the contents of `out`.
void decision_write(const CommandList *commands, Remarks remarks, ByteArray *out);
// Anything at all may be in the bytes. The simulation judges each command, as it does a player's.
bool decision_read(Bytes bytes, const Map *map, CommandList *commands, Remarks *remarks);
