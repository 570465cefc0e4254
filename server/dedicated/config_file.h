// A text file of `name = value` lines. A value may be in quotes. A comment is a line that starts
// with # or ;, or follows a # that has a blank on each side.
#pragma once

#include "shared/base/error.h"

// The name is in lower case, with hyphens for underscores and spaces. Both texts last only for the
// call.
typedef bool ConfigReader(void *user, const char *name, const char *value, Error *error);

// Stops at the first fault, and gives it as "FILE:LINE: message".
bool config_file_read(const char *path, ConfigReader *reader, void *user, Error *error);
