// The few macros that every folder needs.
#pragma once

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// These evaluate their arguments twice.
#ifndef MIN
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

// -1, 0 or 1, for qsort.
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#define PRINTF_LIKE(format_index, first_argument) \
    __attribute__((format(printf, format_index, first_argument)))

// For the pieces of a vector kernel, whose values must stay in registers.
#define ALWAYS_INLINE inline __attribute__((always_inline))

// Marks a text that players will read, for translators. Whoever shows it calls the client's tr().
#define TR_LATER(text) text
