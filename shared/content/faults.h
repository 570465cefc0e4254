// What is wrong with some files, collected so that their author hears of it all at once.
#pragma once

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/array.h"
#include "shared/base/error.h"

enum {
    FAULTS_MAX_KEPT = 200
};

// A zeroed one is empty.
typedef struct Faults {
    ARRAY(char *) lines; // the first FAULTS_MAX_KEPT, each one printable line
    uint32_t count;      // all of them
} Faults;

// Adds "FILE:LINE: message". Line 0 is left out, and so is a NULL file. Both return false.
PRINTF_LIKE(4, 5)
bool faults_add(Faults *faults, const char *file, int line, const char *format, ...);
PRINTF_LIKE(4, 0)
bool faults_add_list(Faults *faults, const char *file, int line, const char *format,
                     va_list arguments);

void faults_free(Faults *faults);
// Frees them too. A line that repeats is printed once. True if there were none.
bool faults_print(Faults *faults, FILE *out);
// Frees them. True if there were none; otherwise `error` gets the first, and how many follow.
bool faults_finish(Faults *faults, Error *error);
