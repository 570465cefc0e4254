// A function that can fail returns false or NULL, and leaves the cause in the caller's Error.
#pragma once

#include <stdbool.h>

#include "shared/base/macros.h"

typedef struct Error {
    char message[1024];
} Error;

// Both return false, so that `return error_set(...)` fails a function. `error` may be NULL.
PRINTF_LIKE(2, 3) bool error_set(Error *error, const char *format, ...);
// Puts "CONTEXT: " before the message.
PRINTF_LIKE(2, 3) bool error_wrap(Error *error, const char *format, ...);
