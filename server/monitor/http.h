// Answers one HTTP GET or HEAD on each connection. For the thread that runs its loop.
#pragma once

#include <stdio.h>

#include <uv.h>

#include "shared/base/error.h"

enum {
    HTTP_MOST_CALLERS = 16, // one more puts out the oldest
    HTTP_MOST_REQUEST_BYTES = 8192,
    HTTP_PATIENCE_MS = 5000, // for the whole request
};

typedef enum HttpStatus {
    HTTP_OK = 200,
    HTTP_NOT_FOUND = 404,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

typedef struct Http Http;

typedef struct HttpDef {
    uv_loop_t *loop;
    const char *host; // only for the call
    uint16_t port;    // 0 is any free one
    const char *content_type;
    // The body must fit a socket's buffer, which is 16 KiB at least: nobody is waited for.
    HttpStatus (*answer)(void *user, const char *path, FILE *body);
    void *user;
    uint32_t patience_ms; // 0 means HTTP_PATIENCE_MS
} HttpDef;

// Whether or not it succeeds, the loop must run before it is closed.
Http *http_open(const HttpDef *def, Error *error);
// NULL is allowed. The loop must run on, to release it.
void http_close(Http *http);

const struct sockaddr_storage *http_address(const Http *http);
