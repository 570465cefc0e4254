// Each side has a short mailbox of chunks, and a bell that wakes its loop. What does not fit waits
// at the sender, who is woken when the reader has made room.
#include "net/local_transport.h"

#include "shared/base/mailbox.h"
#include "shared/base/memory.h"

enum {
    MAX_CHUNKS = 4
};

struct LocalPipe {
    Mailbox *inboxes[2]; // of ByteArrays
    // What did not fit when the sender closed the inbox, and thereby handed it over.
    ByteArray last_words[2];
    uv_mutex_t lock; // guards the rest
    uv_async_t *bells[2];
    int holders;
};

typedef struct LocalTransport {
    Transport base;
    LocalPipe *pipe;
    PipeSide side, other;
    uv_async_t bell;
    ByteArray waiting;
    bool listening;
} LocalTransport;

static void discard_chunk(void *letter) {
    ByteArray *chunk = letter;
    array_free(chunk);
}

LocalPipe *local_pipe_create(void) {
    LocalPipe *pipe = NEW(LocalPipe);
    MailboxDef def = {
        .letter_size = sizeof(ByteArray), .capacity = MAX_CHUNKS, .discard = discard_chunk};
    pipe->inboxes[PIPE_SERVER] = mailbox_create(&def);
    pipe->inboxes[PIPE_CLIENT] = mailbox_create(&def);
    uv_mutex_init(&pipe->lock);
    pipe->holders = 1;
    return pipe;
}

void local_pipe_release(LocalPipe *pipe) {
    uv_mutex_lock(&pipe->lock);
    bool last = --pipe->holders == 0;
    uv_mutex_unlock(&pipe->lock);
    if (last) {
        for (int side = 0; side < 2; side++) {
            mailbox_destroy(pipe->inboxes[side]);
            array_free(&pipe->last_words[side]);
        }
        uv_mutex_destroy(&pipe->lock);
        free(pipe);
    }
}

static void ring_other(LocalTransport *local) {
    uv_mutex_lock(&local->pipe->lock);
    if (local->pipe->bells[local->other]) {
        uv_async_send(local->pipe->bells[local->other]);
    }
    uv_mutex_unlock(&local->pipe->lock);
}

static void post_waiting(LocalTransport *local) {
    if (local->waiting.count > 0 &&
        mailbox_post(local->pipe->inboxes[local->other], &local->waiting, 0)) {
        local->waiting = (ByteArray){0};
        ring_other(local);
    }
}

static void deliver(LocalTransport *local, ByteArray *chunk) {
    if (local->listening && chunk->count > 0) {
        local->base.events.received(local->base.events.user, (Bytes){chunk->items, chunk->count});
    }
    array_free(chunk);
}

static void on_bell(uv_async_t *bell) {
    LocalTransport *local = bell->data;
    post_waiting(local);
    if (!local->listening) {
        return;
    }
    Mailbox *inbox = local->pipe->inboxes[local->side];
    bool closed = mailbox_is_closed(inbox);
    // No more than it holds, or a fast sender could keep us here. Each later post rings again.
    ByteArray chunk;
    for (int i = 0; i < MAX_CHUNKS && mailbox_take(inbox, &chunk, 0); i++) {
        ring_other(local);
        deliver(local, &chunk);
    }
    if (closed) {
        deliver(local, &local->pipe->last_words[local->side]);
    }
    if (closed && local->listening) {
        local->listening = false;
        local->base.events.ended(local->base.events.user, "the connection was closed");
    }
}

static void local_start(Transport *transport) {
    LocalTransport *local = (LocalTransport *)transport;
    local->listening = true;
    uv_async_send(&local->bell);
}

static void local_send(Transport *transport, Bytes bytes) {
    LocalTransport *local = (LocalTransport *)transport;
    array_append(&local->waiting, bytes.data, bytes.size);
    post_waiting(local);
}

static size_t local_queued(const Transport *transport) {
    return ((const LocalTransport *)transport)->waiting.count;
}

static void on_closed(uv_handle_t *handle) {
    LocalTransport *local = handle->data;
    local_pipe_release(local->pipe);
    free(local);
}

static void local_close(Transport *transport, uint32_t linger_ms) {
    (void)linger_ms;
    LocalTransport *local = (LocalTransport *)transport;
    LocalPipe *pipe = local->pipe;
    local->listening = false;
    pipe->last_words[local->other] = local->waiting;
    local->waiting = (ByteArray){0};
    mailbox_close(pipe->inboxes[local->other]);
    ring_other(local);
    uv_mutex_lock(&pipe->lock);
    pipe->bells[local->side] = NULL;
    uv_mutex_unlock(&pipe->lock);
    uv_close((uv_handle_t *)&local->bell, on_closed);
}

static const TransportOps LOCAL_OPS = {local_start, local_send, local_queued, local_close};

Transport *local_pipe_open(LocalPipe *pipe, PipeSide side, uv_loop_t *loop) {
    LocalTransport *local = NEW(LocalTransport);
    local->base = (Transport){.ops = &LOCAL_OPS, .local = true};
    local->pipe = pipe;
    local->side = side;
    local->other = side == PIPE_SERVER ? PIPE_CLIENT : PIPE_SERVER;
    uv_async_init(loop, &local->bell, on_bell);
    local->bell.data = local;
    uv_mutex_lock(&pipe->lock);
    pipe->bells[side] = &local->bell;
    pipe->holders++;
    uv_mutex_unlock(&pipe->lock);
    return &local->base;
}
