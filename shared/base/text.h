// UTF-8 text, and numbers in text. Nothing here depends on the locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "shared/base/array.h"
#include "shared/base/macros.h"

// Decodes one character, and gives its length in bytes: 0 if the bytes are not UTF-8.
size_t text_decode(const char *text, size_t length, uint32_t *character);
bool text_is_utf8(const char *text, size_t length);
// UTF-8 with no control character.
bool text_is_printable(const char *text, size_t length);
// The same, but for line breaks.
bool text_is_prose(const char *text, size_t length);
// Replaces each byte of a control character or of broken UTF-8 with '?'.
void text_make_printable(char *text);

// Always terminates, and never cuts a character in two. False if the text did not fit.
bool text_copy(char *out, size_t size, const char *text);
// The same, and then text_make_printable.
void text_copy_printable(char *out, size_t size, const char *text);
// The caller frees these.
char *text_duplicate(const char *text);
PRINTF_LIKE(1, 2) char *text_format(const char *format, ...);
// Adds the text to the array, without its NUL.
PRINTF_LIKE(2, 3) void text_append(ByteArray *out, const char *format, ...);

// Both take ASCII letters in either case as equal.
bool text_equal_folded(const char *a, const char *b);
bool text_ends_with_folded(const char *text, const char *ending);

// The whole text must be the number, spaces round it aside: "12abc" and "1,5" are refused.
bool text_to_integer(const char *text, int64_t *out);
// Digits with an optional sign, point and exponent. Gives the same bits on every machine.
bool text_to_number(const char *text, double *out);
