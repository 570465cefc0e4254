#include "server/monitor/http.h"

#include <string.h>

#include <http_parser.h>

#include "net/listener.h"
#include "net/tcp_transport.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    SWEEPS = 5 // in the time that a caller has
};

typedef struct Caller {
    Http *http;
    Transport *line; // NULL if the place is free
    uint64_t number, deadline_ms;
    http_parser parser;
    size_t heard, target_length;
    char target[HTTP_MOST_REQUEST_BYTES + 1];
    bool complete;
} Caller;

struct Http {
    HttpDef def;
    Listener *listener;
    uv_timer_t sweeper;
    uint64_t calls;
    Caller callers[HTTP_MOST_CALLERS];
};

static void hang_up(Caller *caller) {
    if (caller->line) {
        transport_close(caller->line, 0);
        caller->line = NULL;
    }
}

static void reply(Caller *caller, enum http_status status, const char *body) {
    char *text = text_format("HTTP/1.1 %d %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\n"
                             "Allow: GET, HEAD\r\nCache-Control: no-store\r\nConnection: close\r\n"
                             "\r\n%s",
                             status, http_status_str(status), caller->http->def.content_type,
                             strlen(body), caller->parser.method == HTTP_HEAD ? "" : body);
    transport_send(caller->line, (Bytes){(const uint8_t *)text, strlen(text)});
    free(text);
    hang_up(caller);
}

// NULL if the target has none.
static const char *cut_out_path(Caller *caller) {
    struct http_parser_url url;
    http_parser_url_init(&url);
    if (http_parser_parse_url(caller->target, caller->target_length, 0, &url) != 0 ||
        !(url.field_set & 1 << UF_PATH)) {
        return NULL;
    }
    char *path = caller->target + url.field_data[UF_PATH].off;
    path[url.field_data[UF_PATH].len] = '\0';
    return path;
}

static void serve(Caller *caller, const char *path) {
    const HttpDef *def = &caller->http->def;
    char *body;
    size_t size;
    FILE *stream = open_memstream(&body, &size);
    if (!stream) {
        hang_up(caller);
        return;
    }
    HttpStatus status = def->answer(def->user, path, stream);
    fclose(stream);
    reply(caller, (enum http_status)status, body);
    free(body);
}

static void answer(Caller *caller) {
    const char *path = cut_out_path(caller);
    if (caller->parser.method != HTTP_GET && caller->parser.method != HTTP_HEAD) {
        reply(caller, HTTP_STATUS_METHOD_NOT_ALLOWED, "only GET and HEAD are served\n");
    } else if (!path) {
        reply(caller, HTTP_STATUS_BAD_REQUEST, "the request names no path\n");
    } else {
        serve(caller, path);
    }
}

// It fits, since the whole request does.
static int on_target(http_parser *parser, const char *part, size_t length) {
    Caller *caller = parser->data;
    memcpy(caller->target + caller->target_length, part, length);
    caller->target_length += length;
    return 0;
}

static int on_headers_complete(http_parser *parser) {
    ((Caller *)parser->data)->complete = true;
    return -1; // nothing more is wanted
}

static void on_received(void *user, Bytes bytes) {
    static const http_parser_settings SETTINGS = {.on_url = on_target,
                                                  .on_headers_complete = on_headers_complete};
    Caller *caller = user;
    size_t size = MIN(bytes.size, HTTP_MOST_REQUEST_BYTES - caller->heard);
    caller->heard += size;
    http_parser_execute(&caller->parser, &SETTINGS, (const char *)bytes.data, size);
    if (caller->complete) {
        answer(caller);
    } else if (caller->parser.http_errno != HPE_OK) {
        reply(caller, HTTP_STATUS_BAD_REQUEST, "this is not HTTP\n");
    } else if (caller->heard == HTTP_MOST_REQUEST_BYTES) {
        reply(caller, HTTP_STATUS_REQUEST_HEADER_FIELDS_TOO_LARGE, "the request is too long\n");
    }
}

static void on_ended(void *user, const char *cause) {
    (void)cause;
    hang_up(user);
}

// Turning newcomers away would let a few idle connections fail every health check.
static Caller *make_room(Http *http) {
    Caller *oldest = http->callers;
    for (Caller *caller = oldest; caller < http->callers + HTTP_MOST_CALLERS; caller++) {
        if (!caller->line) {
            return caller;
        }
        oldest = caller->number < oldest->number ? caller : oldest;
    }
    hang_up(oldest);
    return oldest;
}

static void on_knocked(void *user, uv_stream_t *socket) {
    Http *http = user;
    Transport *line = tcp_transport_accept(socket);
    if (line) {
        Caller *caller = make_room(http);
        *caller = (Caller){.http = http,
                           .line = line,
                           .number = http->calls++,
                           .deadline_ms = uv_now(http->def.loop) + http->def.patience_ms,
                           .parser.data = caller};
        http_parser_init(&caller->parser, HTTP_REQUEST);
        transport_start(
            line, (TransportEvents){.received = on_received, .ended = on_ended, .user = caller});
    }
}

static void on_sweep(uv_timer_t *timer) {
    Http *http = timer->data;
    for (Caller *caller = http->callers; caller < http->callers + HTTP_MOST_CALLERS; caller++) {
        if (caller->line && uv_now(timer->loop) >= caller->deadline_ms) {
            reply(caller, HTTP_STATUS_REQUEST_TIMEOUT, "the request took too long\n");
        }
    }
}

Http *http_open(const HttpDef *def, Error *error) {
    Http *http = NEW(Http);
    http->def = *def;
    http->def.patience_ms = def->patience_ms ? def->patience_ms : HTTP_PATIENCE_MS;
    http->listener = listener_open(def->loop, def->host, def->port, on_knocked, http, error);
    if (!http->listener) {
        free(http);
        return NULL;
    }
    uint64_t period_ms = MAX(http->def.patience_ms / SWEEPS, 1);
    uv_timer_init(def->loop, &http->sweeper);
    http->sweeper.data = http;
    uv_timer_start(&http->sweeper, on_sweep, period_ms, period_ms);
    return http;
}

static void on_closed(uv_handle_t *handle) {
    free(handle->data);
}

void http_close(Http *http) {
    if (http) {
        for (int i = 0; i < HTTP_MOST_CALLERS; i++) {
            hang_up(&http->callers[i]);
        }
        listener_close(http->listener);
        uv_close((uv_handle_t *)&http->sweeper, on_closed);
    }
}

const struct sockaddr_storage *http_address(const Http *http) {
    return listener_address(http->listener);
}
