// Runs the real salient-server and salient-tool.
#pragma once

#include "net/address.h"
#include "tests/support/process.h"

extern const char TOOL[], SERVER[];

#define LOCAL_SERVER SERVER, "--bind", "127.0.0.1", "--port", "0"

enum {
    PATIENCE = 120 // seconds; only keeps a broken test from hanging
};

// Returns once it listens, at that address.
Process start_server(const char *const *arguments, char address[ADDRESS_TEXT_SIZE]);
void assert_exits(Process *process, int code);
// With that cause on standard error, and nothing on standard output.
void assert_fails(const char *const *arguments, int code, const char *cause);
