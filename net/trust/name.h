// What players may call themselves. Any script is welcome, but all of a name must be visible.
#pragma once

#include <stdbool.h>

enum {
    NAME_SIZE = 48
};

#define NAME_RULE "a name is 1 to 47 bytes of visible UTF-8, with no space at either end"
bool name_is_valid(const char *name);

// Whether a reader could take one for the other: they differ only in case, width, spacing, the way
// that accents are encoded, or letters that look the same, such as Latin and Cyrillic "a".
bool name_is_like(const char *a, const char *b);
