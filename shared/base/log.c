#include "shared/base/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/text.h"

void log_print(const Log *log, LogLevel level, const char *format, ...) {
    if (level < (log ? log->lowest : LOG_WARNING)) {
        return;
    }
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_make_printable(line);

    if (log && log->write) {
        log->write(log->user, level, line);
        return;
    }
    static const char *const prefixes[] = {"debug: ", "", "warning: ", "error: "};
    fprintf(stderr, "%s%s\n", prefixes[level], line);
}
