#include "shared/base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...) {
    if (error) {
        Error fresh; // the arguments may point into `error`
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
        va_end(arguments);
        *error = fresh;
    }
    return false;
}

bool error_wrap(Error *error, const char *format, ...) {
    if (!error) {
        return false;
    }
    Error context;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context.message, sizeof context.message, format, arguments);
    va_end(arguments);
    return error_set(error, "%s: %s", context.message, error->message);
}
