// The rule by which a language chooses among the forms of a text: the C expression in n that
// follows "plural=" in the header of a .po file.
#pragma once

#include <stdbool.h>

// The expression ends at a semicolon, or with the text. False if it makes no sense.
bool plural_form(const char *expression, unsigned long count, unsigned long *form);
