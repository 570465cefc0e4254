// The real dedicated server, set up for the soak, with its console and its log.
#pragma once

#include <stdio.h>

#include "shared/base/macros.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"

enum {
    STAGE_PEOPLE = 10,   // and AIs in the other seats
    STAGE_PATIENCE = 120 // in seconds; whatever takes longer hangs
};

typedef struct Terms {
    int64_t minutes, speed, seed;
} Terms;

typedef struct Stage {
    Scratch scratch;
    Process server;
    uint16_t port;
    FILE *console;
    const char *save, *replay; // where the server leaves those at the end
} Stage;

// Returns once it listens.
Stage stage_open(Terms terms);
void stage_close(Stage *stage);

// Reads what it has written. Fails on a fault in its log, and on an exit with any code but 0.
void stage_check(Stage *stage);
// Waits for its exit, and checks the same.
void stage_finish(Stage *stage);

PRINTF_LIKE(2, 3) void stage_command(Stage *stage, const char *format, ...);
// How often its log has said this.
uint32_t stage_count(const Stage *stage, const char *text);
