// Looks over a zip's list of files before PhysFS, which sets no limits, is given it.
#pragma once

#include "shared/base/error.h"

enum {
    ZIP_MAX_BYTES = 1 << 30, // packed, and unpacked
    ZIP_MAX_FILES = 20000,
    ZIP_MAX_NAME = 255, // in bytes, with its folders
    ZIP_MAX_DEPTH = 16,
};

// The error does not name the file.
bool zip_check(const char *path, Error *error);
