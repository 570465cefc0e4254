// One short step of timed work. It is plain data, so a queue of them can be saved.
#pragma once

#include <stdint.h>

typedef struct Action {
    uint32_t kind;    // from the list of whoever owns the queue
    uint32_t subject; // usually a handle
    uint32_t data[2]; // what the step before handed on
} Action;
