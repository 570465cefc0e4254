// Starts the real server, and checks how a program ends.
#pragma once

#include "net/address.h"
#include "tests/support/process.h"

#define LOCAL_SERVER SERVER, "--bind", "127.0.0.1", "--port", "0"

enum {
    PATIENCE = 120 // seconds; only keeps a broken test from hanging
};

// Returns once it listens, at that address.
Process start_server(const char *const *arguments, char address[ADDRESS_TEXT_SIZE]);
void assert_exits(Process *process, int code);
// It succeeds, with that in its standard output.
void assert_prints(const char *const *arguments, const char *text);
// With that cause on standard error, and nothing on standard output.
void assert_fails(const char *const *arguments, int code, const char *cause);
