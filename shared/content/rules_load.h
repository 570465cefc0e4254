// Rules from XML, and as bytes for a client or a save. Release them with rules_destroy.
#pragma once

#include "shared/content/content.h"
#include "shared/content/faults.h"
#include "shared/content/rules.h"

enum {
    RULES_MAX_ENCODED = 4 << 20
};

// Reads every rules/*.xml of the shipped data, then of each mod. NULL if anything is wrong.
Rules *rules_load(const Content *content, Error *error);
// The same, but gives every fault.
Rules *rules_read(const Content *content, Faults *faults);
// The same, for a match that is being played by other rules. Every type and weapon keeps its index,
// and it is a fault if one is gone, or has another size or way of moving.
Rules *rules_reread(const Content *content, const Rules *in_play, Faults *faults);

// Appends to `out`. Equal rules give equal bytes.
void rules_encode(const Rules *rules, ByteArray *out);
// The bytes may be anything: they are checked as a file is.
Rules *rules_decode(const void *bytes, size_t size, Error *error);
