// A TCP port that is listened on. For the thread that runs its loop.
#pragma once

#include <uv.h>

#include "shared/base/error.h"

typedef struct Listener Listener;

// A connection waits at `socket`, and must be accepted.
typedef void Knocked(void *user, uv_stream_t *socket);

// A NULL host is every address, and port 0 is any free one. Whether or not it succeeds, the loop
// must run before it is closed.
Listener *listener_open(uv_loop_t *loop, const char *host, uint16_t port, Knocked *knocked,
                        void *user, Error *error);
// NULL is allowed.
void listener_close(Listener *listener);

const struct sockaddr_storage *listener_address(const Listener *listener);

// Words a libuv error in binding that address. Returns false.
bool listener_explain(const struct sockaddr_storage *address, int status, Error *error);
