// For message.c: each message's fields, in their order on the wire, with their limits.
#pragma once

#include "net/message.h"

// Writes or reads those of the message's kind.
void message_code_fields(Codec *codec, Message *message);
