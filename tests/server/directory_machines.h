// Machines that are network namespaces. They have no names and no link to the real network, and go
// with the process that made them.
#pragma once

#include "tests/support/process.h"

typedef struct Machine {
    int network;
    const char *home; // for the user's files, and so its key
} Machine;

// Leaves the real network for good. Call it before any thread starts. It gives the reason why
// machines cannot be made here, or NULL.
const char *machines_begin(void);

Machine machine_create(const char *home);
// The sockets that this thread opens from now on, and the programs that it starts, are there.
void machine_enter(const Machine *machine);
// Runs shell commands there, which must succeed.
__attribute__((format(printf, 2, 3))) void machine_do(const Machine *machine, const char *format,
                                                      ...);
// Joins its eth0, with that address, to the other's bridge. `gateway` may be NULL.
void machine_plug(const Machine *machine, const char *address, const Machine *hub,
                  const char *gateway);
// The program's standard error comes with its standard output.
Process machine_start(const Machine *machine, const char *const *arguments);
