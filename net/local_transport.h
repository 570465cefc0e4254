// A transport through memory, between two loops of one process, which may be on different threads.
#pragma once

#include "net/transport.h"

typedef struct LocalPipe LocalPipe;

typedef enum PipeSide {
    PIPE_SERVER,
    PIPE_CLIENT,
} PipeSide;

LocalPipe *local_pipe_create(void);
// Ends that are open keep it alive, and go on working.
void local_pipe_release(LocalPipe *pipe);

// Once for each side, on the thread that runs the loop.
Transport *local_pipe_open(LocalPipe *pipe, PipeSide side, uv_loop_t *loop);
