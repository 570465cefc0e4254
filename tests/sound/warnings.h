// A log that counts its lines, and keeps the last.
#pragma once

#include "shared/base/log.h"
#include "shared/base/text.h"

typedef struct Warnings {
    int count;
    char last[1024];
} Warnings;

static inline void warnings_note(void *user, LogLevel level, const char *line) {
    (void)level;
    Warnings *warnings = user;
    warnings->count++;
    text_copy(warnings->last, sizeof warnings->last, line);
}

static inline Log warnings_log(Warnings *warnings) {
    return (Log){LOG_WARNING, warnings_note, warnings};
}
