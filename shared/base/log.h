// One line per call, safe from any thread. Control characters in it are replaced, so that users'
// text cannot forge a line or drive the terminal.
#pragma once

#include "shared/base/macros.h"

typedef enum LogLevel {
    LOG_DEBUG,
    LOG_INFO,
    LOG_WARNING,
    LOG_ERROR
} LogLevel;

typedef struct Log {
    LogLevel lowest;
    // NULL writes to standard error. Called on the thread that logs.
    void (*write)(void *user, LogLevel level, const char *line);
    void *user;
} Log;

// A NULL log writes warnings and errors to standard error.
PRINTF_LIKE(3, 4) void log_print(const Log *log, LogLevel level, const char *format, ...);
