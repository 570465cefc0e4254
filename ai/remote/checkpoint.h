// All that an AI remembers, compressed, as it goes from one machine to another.
#pragma once

#include "ai/personality.h"
#include "net/codec.h"

// Replaces the contents of `out`. Fails on a memory that is not plain data, or is too big to go.
bool checkpoint_take(Personality *personality, ByteArray *out, Error *error);
// Anything at all may be in the bytes. It changes nothing if it fails.
bool checkpoint_restore(Personality *personality, Bytes checkpoint, Error *error);
