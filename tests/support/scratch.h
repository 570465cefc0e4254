// A temporary folder for one test.
#pragma once

#include "shared/base/array.h"

typedef struct Scratch {
    char folder[256];
    ARRAY(char *) paths;
} Scratch;

Scratch scratch_create(void);
// Removes the folder and all that is in it.
void scratch_destroy(Scratch *scratch);

// Both give a path inside the folder, which lasts as long as it does, and make the folders on the
// way.
const char *scratch_path(Scratch *scratch, const char *name);
const char *scratch_write(Scratch *scratch, const char *name, const char *text);

// Any file, with a NUL after it, or else the test fails. The caller frees it.
ByteArray read_whole(const char *path);
