#include "tests/support/programs.h"

#include <stdio.h>

#include "tests/support/test.h"

Process start_server(const char *const *arguments, char address[ADDRESS_TEXT_SIZE]) {
    Process server = process_start(arguments);
    assert_that(process_await(&server, "\n", PATIENCE), "%s", process_errors(&server));
    assert_int_equal(sscanf(process_output(&server), "listening on %63s", address), 1);
    return server;
}

void assert_exits(Process *process, int code) {
    int actual = process_finish(process, PATIENCE);
    assert_that(actual == code, "exit code %d: %s", actual, process_errors(process));
}

void assert_fails(const char *const *arguments, int code, const char *cause) {
    Process process = process_start(arguments);
    assert_exits(&process, code);
    assert_contains(process_errors(&process), cause);
    assert_string_equal(process_output(&process), "");
    process_free(&process);
}

void assert_prints(const char *const *arguments, const char *text) {
    Process process = process_start(arguments);
    assert_exits(&process, 0);
    assert_contains(process_output(&process), text);
    process_free(&process);
}
