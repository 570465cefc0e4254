// Commands for a server, a line each, from standard input. They answer on standard output.
#pragma once

#include "server/server.h"

typedef struct Console Console;

// All of these must outlive it. Its end, or that of its input, does not stop the server.
Console *console_open(uv_loop_t *loop, Server *server, Bans *bans, const char *saves,
                      const Log *log);
// NULL is allowed. The loop must run on, to release it.
void console_close(Console *console);
