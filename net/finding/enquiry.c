#include "net/finding/enquiry.h"

#include "net/dialler.h"
#include "shared/base/memory.h"

enum {
    PATIENCE_MS = 12000,
    QUEUE_LIMIT = 64 << 10,
};

struct Enquiry {
    EnquiryDef def;
    uv_timer_t timer;
    Dialler *dialler;
    Transport *line;
    ByteArray held;
};

static void on_closed(uv_handle_t *handle) {
    Enquiry *enquiry = handle->data;
    array_free(&enquiry->held);
    free(enquiry);
}

void enquiry_close(Enquiry *enquiry) {
    if (!enquiry) {
        return;
    }
    if (enquiry->dialler) {
        dialler_cancel(enquiry->dialler);
    }
    if (enquiry->line) {
        transport_close(enquiry->line, 0);
        enquiry->line = NULL;
    }
    uv_close((uv_handle_t *)&enquiry->timer, on_closed);
}

static void fail(void *user, const char *cause) {
    Enquiry *enquiry = user;
    enquiry_close(enquiry);
    enquiry->def.failed(enquiry->def.user, cause);
}

static void on_silence(uv_timer_t *timer) {
    fail(timer->data, "it does not answer");
}

static void hand_over(Enquiry *enquiry) {
    Transport *line = enquiry->line;
    line->relayed = true;
    enquiry->line = NULL;
    enquiry_close(enquiry);
    enquiry->def.through(enquiry->def.user, line);
}

// Nothing can follow THROUGH, since in TLS the guest speaks first.
static void take_memo(Enquiry *enquiry, const Memo *memo) {
    uv_timer_again(&enquiry->timer);
    if (memo->kind == MEMO_REFUSAL) {
        fail(enquiry, memo->reason);
    } else if (enquiry->def.first.kind != MEMO_CALL) {
        enquiry->def.heard(enquiry->def.user, memo);
    } else if (memo->kind == MEMO_THROUGH) {
        hand_over(enquiry);
    } else {
        fail(enquiry, "it spoke out of turn");
    }
}

static void on_received(void *user, Bytes bytes) {
    Enquiry *enquiry = user;
    while (enquiry->line && bytes.size > 0) {
        Memo memo;
        Error error;
        MemoStatus status = memo_take(&enquiry->held, &bytes, &memo, &error);
        if (status == MEMO_TAKEN) {
            take_memo(enquiry, &memo);
        } else if (status == MEMO_FAULTY) {
            fail(enquiry, error.message);
        }
    }
}

static void on_dialled(void *user, Transport *line, const char *cause) {
    Enquiry *enquiry = user;
    enquiry->dialler = NULL;
    enquiry->line = line;
    if (!line) {
        fail(enquiry, cause);
        return;
    }
    enquiry_send(enquiry, &enquiry->def.first);
    if (enquiry->def.first.kind == MEMO_ANSWER) {
        hand_over(enquiry);
    } else {
        transport_start(line,
                        (TransportEvents){.received = on_received, .ended = fail, .user = enquiry});
    }
}

Enquiry *enquiry_start(const EnquiryDef *def) {
    Enquiry *enquiry = NEW(Enquiry);
    enquiry->def = *def;
    uint32_t patience = def->patience_ms ? def->patience_ms : PATIENCE_MS;
    uv_timer_init(def->loop, &enquiry->timer);
    enquiry->timer.data = enquiry;
    uv_timer_start(&enquiry->timer, on_silence, patience, patience);
    enquiry->dialler =
        dialler_start(def->loop, def->directory->host, def->directory->port, on_dialled, enquiry);
    // A directory tries the address that a host comes from, and routers open ports for IPv4.
    dialler_prefer_ipv4(enquiry->dialler);
    return enquiry;
}

void enquiry_send(Enquiry *enquiry, const Memo *memo) {
    if (!enquiry->line) {
        enquiry->def.first = *memo;
    } else if (transport_queued(enquiry->line) < QUEUE_LIMIT) {
        ByteArray bytes = {0};
        memo_encode(memo, &bytes);
        transport_send(enquiry->line, (Bytes){bytes.items, bytes.count});
        array_free(&bytes);
    }
}

const struct sockaddr_storage *enquiry_address(const Enquiry *enquiry) {
    return &enquiry->line->address;
}
