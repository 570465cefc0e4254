// A personality's script with its library, as they were read at some time after the match began.
#pragma once

#include "ai/shelf.h"

// A zeroed one stands for the plan's own.
typedef struct Edition {
    ScriptShelf *shelf;
    const Script *script; // on it
} Edition;

void edition_free(Edition *edition);

// A zeroed one takes no bytes.
void edition_store(Edition edition, ByteArray *out);
// `out` must be freed even if it fails.
bool edition_restore(const ByteArray *bytes, Edition *out, Error *error);
