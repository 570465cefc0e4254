// Finds the name that a mistyped one was meant to be.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Start with `Spelling spelling = {.typed = name};`, offer each known name, and put `hint` at the
// end of the message.
typedef struct Spelling {
    const char *typed;
    uint32_t edits;
    char hint[96]; // `; did you mean "NAME"?`, or empty when nothing is close
} Spelling;

void spelling_offer(Spelling *spelling, const char *known);

// Turns A to Z into small letters, in any locale.
void spelling_fold(char *text, size_t length);
