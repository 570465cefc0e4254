#include "server/arguments.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"

Arguments arguments_from(int argc, char *const *argv) {
    return (Arguments){.items = argv, .count = argc, .next = 1};
}

bool arguments_remain(const Arguments *arguments) {
    return !arguments->failed && arguments->next < arguments->count;
}

void arguments_fail(Arguments *arguments, const char *format, ...) {
    if (arguments->failed) {
        return;
    }
    va_list values;
    va_start(values, format);
    vsnprintf(arguments->error.message, sizeof arguments->error.message, format, values);
    va_end(values);
    text_make_printable(arguments->error.message);
    arguments->failed = true;
}

// What follows the name in the next argument, "" or "=VALUE", which it takes; or NULL.
static const char *take_option(Arguments *arguments, const char *name) {
    if (!arguments_remain(arguments)) {
        return NULL;
    }
    const char *argument = arguments->items[arguments->next];
    size_t length = strlen(name);
    if (strncmp(argument, name, length) != 0 || (argument[length] && argument[length] != '=')) {
        return NULL;
    }
    arguments->next++;
    return argument + length;
}

bool arguments_flag(Arguments *arguments, const char *name, bool *out) {
    const char *rest = take_option(arguments, name);
    if (!rest) {
        return false;
    }
    if (*rest) {
        arguments_fail(arguments, "%s takes no value", name);
    }
    *out = true;
    return true;
}

bool arguments_text(Arguments *arguments, const char *name, const char **out) {
    const char *rest = take_option(arguments, name);
    if (!rest) {
        return false;
    }
    *out = "";
    if (*rest) {
        *out = rest + 1;
    } else if (arguments_remain(arguments) &&
               strncmp(arguments->items[arguments->next], "--", 2) != 0) {
        *out = arguments->items[arguments->next++];
    }
    if (!**out) {
        arguments_fail(arguments, "%s needs a value", name);
    }
    return true;
}

bool arguments_integer(Arguments *arguments, const char *name, int64_t low, int64_t high,
                       int64_t *out) {
    const char *text;
    if (!arguments_text(arguments, name, &text)) {
        return false;
    }
    if (!text_to_integer(text, out) || *out < low || *out > high) {
        *out = low;
        arguments_fail(arguments,
                       "%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"", name,
                       low, high, text);
    }
    return true;
}

bool arguments_number(Arguments *arguments, const char *name, double low, double high,
                      double *out) {
    const char *text;
    if (!arguments_text(arguments, name, &text)) {
        return false;
    }
    if (!text_to_number(text, out) || *out < low || *out > high) {
        *out = low;
        arguments_fail(arguments, "%s takes a number from %.10g to %.10g, not \"%s\"%s", name, low,
                       high, text, strchr(text, ',') ? "; write 1.5 or 1500, with no comma" : "");
    }
    return true;
}

static bool is_option(const char *argument) {
    return argument[0] == '-' && argument[1];
}

bool arguments_fingerprint(Arguments *arguments, const char *name, Fingerprint *out) {
    const char *text = NULL;
    if (!arguments_text(arguments, name, &text)) {
        return false;
    }
    if (text && !fingerprint_parse(text, out)) {
        arguments_fail(arguments, "%s: " FINGERPRINT_RULE, name);
    }
    return true;
}

bool arguments_operand(Arguments *arguments, const char **out) {
    if (!arguments_remain(arguments) || is_option(arguments->items[arguments->next])) {
        return false;
    }
    *out = arguments->items[arguments->next++];
    return true;
}

void arguments_reject(Arguments *arguments) {
    if (arguments_remain(arguments)) {
        const char *argument = arguments->items[arguments->next];
        arguments_fail(arguments, "%s \"%s\"",
                       is_option(argument) ? "unknown option" : "unexpected argument", argument);
    }
}

bool arguments_include(const Arguments *arguments, const char *name) {
    for (int i = 1; i < arguments->count; i++) {
        const char *item = arguments->items[i];
        if (strcmp(strcmp(item, "-h") == 0 ? "--help" : item, name) == 0) {
            return true;
        }
    }
    return false;
}
