#include "shared/content/faults.h"

#include <string.h>

#include "shared/base/text.h"

bool faults_add_list(Faults *faults, const char *file, int line, const char *format,
                     va_list arguments) {
    if (faults->count++ >= FAULTS_MAX_KEPT) {
        return false;
    }
    Error cause;
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    char *text = !file      ? text_duplicate(cause.message)
                 : line > 0 ? text_format("%s:%d: %s", file, line, cause.message)
                            : text_format("%s: %s", file, cause.message);
    text_make_printable(text);
    array_push(&faults->lines, text);
    return false;
}

bool faults_add(Faults *faults, const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    faults_add_list(faults, file, line, format, arguments);
    va_end(arguments);
    return false;
}

void faults_free(Faults *faults) {
    for (uint32_t i = 0; i < faults->lines.count; i++) {
        free(faults->lines.items[i]);
    }
    array_free(&faults->lines);
    faults->count = 0;
}

bool faults_print(Faults *faults, FILE *out) {
    for (uint32_t i = 0; i < faults->lines.count; i++) {
        uint32_t first = 0;
        while (strcmp(faults->lines.items[first], faults->lines.items[i]) != 0) {
            first++;
        }
        if (first == i) {
            fprintf(out, "%s\n", faults->lines.items[i]);
        }
    }
    if (faults->count > faults->lines.count) {
        fprintf(out, "and %u more\n", faults->count - faults->lines.count);
    }
    bool none = faults->count == 0;
    faults_free(faults);
    return none;
}

bool faults_finish(Faults *faults, Error *error) {
    uint32_t count = faults->count;
    if (count == 1) {
        error_set(error, "%s", faults->lines.items[0]);
    } else if (count > 1) {
        error_set(error, "%s (and %u more; salient-tool check lists them)", faults->lines.items[0],
                  count - 1);
    }
    faults_free(faults);
    return count == 0;
}
