// A server's health check and metrics, over HTTP. For the thread that runs its loop.
#pragma once

#include "net/meter.h"
#include "server/server.h"

typedef struct Monitor Monitor;

typedef struct MonitorDef {
    uv_loop_t *loop;
    const char *host; // only for the call; NULL is loopback
    uint16_t port;
    // These must outlive it.
    const Server *server;
    const Meters *meters;
    const Log *log;
} MonitorDef;

// It logs where it listens.
Monitor *monitor_open(const MonitorDef *def, Error *error);
// NULL is allowed. The loop must run on, to release it.
void monitor_close(Monitor *monitor);
