// A spliced line is read only while its partner keeps up and its rate allows. So the directory
// holds little, and TCP itself tells the sender to slow down.
#include "server/directory/line.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    LINGER_MS = 5000,
    KERNEL_BUFFER_SIZE = 128 << 10, // left alone, each would grow to megabytes
    HANDLES = 3,
};

struct Line {
    uv_tcp_t socket;
    uv_timer_t deadline, pause;
    uv_shutdown_t shutdown;
    uint8_t handles; // yet to close
    Exchange *exchange;
    void *owner;
    struct sockaddr_storage address;
    ByteArray held;
    const char *lateness; // the reason to give at the deadline, if any
    bool finishing, closing;

    Line *partner;
    Rate rate;
    Throttle throttle;
};

typedef struct Write {
    uv_write_t request;
    char bytes[];
} Write;

static uv_stream_t *stream_of(Line *line) {
    return (uv_stream_t *)&line->socket;
}

static bool is_backlogged(Line *line) {
    return uv_stream_get_write_queue_size(stream_of(line)) > LINE_BACKLOG;
}

static void on_closed(uv_handle_t *handle) {
    Line *line = handle->data;
    if (--line->handles == 0) {
        line->exchange->closed(line->owner);
        array_free(&line->held);
        free(line);
    }
}

static void part(Line *line) {
    Line *partner = line->partner;
    if (partner) {
        line->partner = partner->partner = NULL;
        line_finish(partner);
    }
}

void line_close(Line *line) {
    if (!line->closing) {
        line->closing = true;
        part(line);
        uv_close((uv_handle_t *)&line->socket, on_closed);
        uv_close((uv_handle_t *)&line->deadline, on_closed);
        uv_close((uv_handle_t *)&line->pause, on_closed);
    }
}

static void on_deadline(uv_timer_t *timer) {
    Line *line = timer->data;
    line->lateness ? line_refuse(line, line->lateness) : line_close(line);
}

static void set_deadline(Line *line, uint32_t patience_ms, const char *reason) {
    line->lateness = reason;
    uv_timer_start(&line->deadline, on_deadline, patience_ms, patience_ms);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    Line *line = handle->data;
    *buffer = uv_buf_init(line->exchange->buffer, LINE_READ_SIZE);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer);

static void regulate(Line *line) {
    if (line->partner &&
        (is_backlogged(line->partner) || uv_is_active((uv_handle_t *)&line->pause))) {
        uv_read_stop(stream_of(line));
    } else {
        uv_read_start(stream_of(line), lend_buffer, on_read); // harmless if it is reading
    }
}

static void on_pause_over(uv_timer_t *timer) {
    regulate(timer->data);
}

// A failed write does not close the line, whose last words may be unread. Reading finds its end.
static void on_written(uv_write_t *request, int status) {
    Line *line = request->handle->data;
    free(request);
    if (line->partner && status == 0) {
        uv_timer_again(&line->deadline);
    }
    if (line->partner) {
        regulate(line->partner);
    }
}

void line_send_bytes(Line *line, Bytes bytes) {
    if (!line_is_open(line)) {
        return;
    }
    Write *write = memory_alloc(1, sizeof *write + bytes.size);
    memcpy(write->bytes, bytes.data, bytes.size);
    uv_buf_t buffer = uv_buf_init(write->bytes, (unsigned)bytes.size);
    if (uv_write(&write->request, stream_of(line), &buffer, 1, on_written) != 0) {
        free(write);
    }
}

static void pass_on(Line *line, Bytes bytes) {
    line_send_bytes(line->partner, bytes);
    uv_timer_again(&line->deadline);
    uint64_t wait = throttle_charge(&line->throttle, line->rate, (uint32_t)bytes.size,
                                    uv_now(line->socket.loop));
    if (wait > 0) {
        uv_timer_start(&line->pause, on_pause_over, wait, 0);
    }
    regulate(line);
}

static void take_bytes(Line *line, Bytes bytes) {
    while (bytes.size > 0 && line_is_open(line) && !line->partner) {
        Memo memo;
        Error error;
        MemoStatus status = memo_take(&line->held, &bytes, &memo, &error);
        if (status == MEMO_TAKEN) {
            line->exchange->heard(line->owner, &memo);
        } else if (status == MEMO_FAULTY) {
            line_refuse(line, error.message);
        }
    }
    if (bytes.size > 0 && line->partner) {
        pass_on(line, bytes);
    }
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer) {
    if (size < 0) {
        line_close(stream->data);
    } else {
        take_bytes(stream->data, (Bytes){(const uint8_t *)buffer->base, (size_t)size});
    }
}

Line *line_accept(uv_stream_t *listener, Exchange *exchange, void *owner) {
    Line *line = NEW(Line);
    *line = (Line){.handles = HANDLES, .exchange = exchange, .owner = owner};
    uv_tcp_init(listener->loop, &line->socket);
    uv_timer_init(listener->loop, &line->deadline);
    uv_timer_init(listener->loop, &line->pause);
    line->socket.data = line->deadline.data = line->pause.data = line;
    if (uv_accept(listener, stream_of(line)) != 0 ||
        uv_tcp_getpeername(&line->socket, (struct sockaddr *)&line->address,
                           &(int){sizeof line->address}) != 0) {
        line_close(line);
        return line;
    }
    uv_tcp_nodelay(&line->socket, 1);
    uv_send_buffer_size((uv_handle_t *)&line->socket, &(int){KERNEL_BUFFER_SIZE});
    uv_recv_buffer_size((uv_handle_t *)&line->socket, &(int){KERNEL_BUFFER_SIZE});
    regulate(line);
    return line;
}

const struct sockaddr_storage *line_address(const Line *line) {
    return &line->address;
}

bool line_is_open(const Line *line) {
    return !line->finishing && !line->closing;
}

void line_expect(Line *line, uint32_t patience_ms, const char *reason) {
    if (line_is_open(line)) {
        set_deadline(line, patience_ms, reason);
    }
}

void line_send(Line *line, const Memo *memo) {
    if (is_backlogged(line)) {
        line_close(line);
        return;
    }
    ByteArray bytes = {0};
    memo_encode(memo, &bytes);
    line_send_bytes(line, (Bytes){bytes.items, bytes.count});
    array_free(&bytes);
}

void line_splice(Line *a, Line *b, Rate rate, uint32_t patience_ms) {
    a->partner = b;
    b->partner = a;
    a->rate = b->rate = rate;
    set_deadline(a, patience_ms, NULL);
    set_deadline(b, patience_ms, NULL);
}

// It reads on, since closing with unread input would reset the line and lose what was sent.
void line_finish(Line *line) {
    if (!line_is_open(line)) {
        return;
    }
    line->finishing = true;
    part(line);
    set_deadline(line, LINGER_MS, NULL);
    regulate(line);
    if (uv_shutdown(&line->shutdown, stream_of(line), NULL) != 0) {
        line_close(line);
    }
}

void line_refuse(Line *line, const char *reason) {
    Memo refusal = {.kind = MEMO_REFUSAL};
    text_copy(refusal.reason, sizeof refusal.reason, reason);
    line_send(line, &refusal);
    line_finish(line);
}
