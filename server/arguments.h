// Reads a command line. An option's value follows it, as `--map duel` or `--map=duel`.
//
//     Arguments arguments = arguments_from(argc, argv);
//     while (arguments_remain(&arguments)) {
//         if (!arguments_flag(&arguments, "--once", &once) &&
//             !match_options_take(&options, &arguments)) {
//             arguments_reject(&arguments);
//         }
//     }
//     if (arguments.failed) { /* print arguments.error.message, and exit with EXIT_USAGE */ }
#pragma once

#include <stdint.h>

#include "net/trust/fingerprint.h"
#include "shared/base/error.h"

enum {
    EXIT_USAGE = 2
};

typedef struct Arguments {
    char *const *items;
    int count, next;
    bool failed;
    Error error; // the first fault
} Arguments;

// Skips the program's name.
Arguments arguments_from(int argc, char *const *argv);
// False at the end, and after a fault.
bool arguments_remain(const Arguments *arguments);

// Each takes the next argument if it is that option, and says whether it was. A value that is
// missing or out of range is a fault.
bool arguments_flag(Arguments *arguments, const char *name, bool *out);
bool arguments_text(Arguments *arguments, const char *name, const char **out);
bool arguments_integer(Arguments *arguments, const char *name, int64_t low, int64_t high,
                       int64_t *out);
bool arguments_number(Arguments *arguments, const char *name, double low, double high, double *out);
bool arguments_fingerprint(Arguments *arguments, const char *name, Fingerprint *out);
// Takes the next argument if it is not an option.
bool arguments_operand(Arguments *arguments, const char **out);

// Makes a fault of the next argument, which nobody wanted.
void arguments_reject(Arguments *arguments);
PRINTF_LIKE(2, 3) void arguments_fail(Arguments *arguments, const char *format, ...);

// Whether the flag is anywhere on the line: for --help (or -h) and --version, which outrank any
// fault.
bool arguments_include(const Arguments *arguments, const char *name);
