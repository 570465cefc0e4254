// A save or a replay as an input: a part for each chunk, unpacked, with its tag before it.
#pragma once

#include "shared/archive/stored.h"
#include "tests/fuzz/target.h"

// Begins a seed with the chunks of that file. With `sealed`, it is the file as it is.
void chunks_sow(Seeds *seeds, const char *path, StoredKind kind, bool sealed);
void chunks_write(Bytes input, const char *path, StoredKind kind, uint32_t version);
