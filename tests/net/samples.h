// Messages with something in every field, and ways to spoil bytes.
#pragma once

#include "net/message.h"
#include "shared/base/random.h"

const Message *sample_message(MessageKind kind);

// Changes, adds or removes a few bytes. There is at least one, before and after.
void mangle(ByteArray *bytes, Random *random);

static inline Bytes bytes_of(const ByteArray *array) {
    return (Bytes){array->items, array->count};
}
