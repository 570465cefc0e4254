// What the programs with no window do alike.
#pragma once

#include <uv.h>

#include "net/result.h"
#include "server/arguments.h"

// Call it first. A peer that has gone must not kill us with SIGPIPE, and a script that reads our
// output must get each line as it is printed.
void program_begin(void);

bool program_open_loop(uv_loop_t *loop, Error *error);
void program_print_result(const MatchResult *result);

// SIGINT and SIGTERM. A second SIGINT ends the program at once. A second SIGTERM does not, since
// `timeout` and its like send two.
typedef struct StopSignals {
    uv_signal_t interrupt, terminate;
} StopSignals;

// `user` is the `data` of the handle that `stop` gets.
void stop_signals_open(StopSignals *signals, uv_loop_t *loop, uv_signal_cb stop, void *user);
void stop_signals_close(StopSignals *signals);

// Each prints the cause on standard error, and gives the exit code.
int program_fail(const char *name, const Error *error);
int program_fail_usage(const char *name, const Arguments *arguments);

// Gives `code`, or a failure if standard output could not be written.
int program_end(const char *name, int code);
