// Runs the real programs from a test. A child never outlives the test that started it.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "shared/base/array.h"

typedef struct Process {
    pid_t id;
    int pipes[2];       // its standard output and error; -1 once closed
    ByteArray heard[2]; // what has come through each
} Process;

// The paths of the programs, as they are built.
extern const char GAME[], SERVER[], TOOL[], DIRECTORY[];

// A NULL-terminated argument list: ARGUMENTS(TOOL, "--help").
#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

Process process_start(const char *const *arguments);
// Kills it if it still runs.
void process_free(Process *process);

// Reads until standard output holds `text`. False if it ends first or the time runs out.
bool process_await(Process *process, const char *text, int seconds);
// Reads what it has written, and waits a moment if there is nothing.
void process_poll(Process *process);
// Reads until it ends, and gives its exit code, or 128 plus its signal. Past the time it is killed.
int process_finish(Process *process, int seconds);

// All that has been read so far.
const char *process_output(const Process *process);
const char *process_errors(const Process *process);
