// A transport whose other end is the test.
#pragma once

#include "net/message.h"
#include "net/transport.h"

typedef struct Wire {
    Transport base;
    size_t sent;   // bytes
    size_t queued; // what it claims
    bool closed;
} Wire;

Wire wire_make(void);
// Nothing arrives once it is closed.
void wire_deliver(Wire *wire, Bytes bytes);
void wire_deliver_message(Wire *wire, const Message *message);
