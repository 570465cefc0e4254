// Text files as editors really save them.
#pragma once

#include "shared/content/faults.h"

// Gives UTF-8 with no byte-order mark, no NUL, and lines that end in LF. It takes UTF-8, UTF-16,
// UTF-32, and an 8-bit encoding that an XML declaration names. NULL after a fault. The caller frees
// it.
char *encoding_to_utf8(const char *file, const void *bytes, size_t size, Faults *faults);
