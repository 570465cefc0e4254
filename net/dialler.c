#include "net/dialler.h"

#include "net/address.h"
#include "net/tcp_transport.h"
#include "shared/base/memory.h"

enum {
    PATIENCE_MS = 6000 // for each address
};

struct Dialler {
    uv_getaddrinfo_t lookup;
    uv_timer_t timer;
    bool looking_up, cancelled;
    uint16_t port;
    struct addrinfo *addresses, *next;
    Transport *attempt;
    int status; // of the last failure
    Dialled *dialled;
    void *user;
};

static void on_closed(uv_handle_t *handle) {
    Dialler *dialler = handle->data;
    uv_freeaddrinfo(dialler->addresses);
    free(dialler);
}

static void abandon_attempt(Dialler *dialler) {
    if (dialler->attempt) {
        transport_close(dialler->attempt, 0);
        dialler->attempt = NULL;
    }
}

static void finish(Dialler *dialler) {
    uv_close((uv_handle_t *)&dialler->timer, on_closed);
    if (!dialler->cancelled) {
        dialler->dialled(dialler->user, dialler->attempt,
                         dialler->attempt ? NULL : uv_strerror(dialler->status));
    }
}

static void try_next(uv_timer_t *timer);

static void on_connected(void *user, int status) {
    Dialler *dialler = user;
    dialler->status = status;
    if (status == 0) {
        finish(dialler);
    } else {
        try_next(&dialler->timer);
    }
}

static void try_next(uv_timer_t *timer) {
    Dialler *dialler = timer->data;
    abandon_attempt(dialler);
    for (; dialler->next && !dialler->attempt; dialler->next = dialler->next->ai_next) {
        struct sockaddr_storage address = address_copy(dialler->next->ai_addr);
        address_set_port(&address, dialler->port);
        dialler->attempt = tcp_transport_connect(timer->loop, (const struct sockaddr *)&address,
                                                 on_connected, dialler, &dialler->status);
    }
    if (dialler->attempt) {
        dialler->status = UV_ETIMEDOUT;
        uv_timer_start(timer, try_next, PATIENCE_MS, 0);
    } else {
        finish(dialler);
    }
}

static void on_looked_up(uv_getaddrinfo_t *lookup, int status, struct addrinfo *addresses) {
    Dialler *dialler = lookup->data;
    dialler->looking_up = false;
    dialler->status = status;
    dialler->addresses = addresses;
    dialler->next = dialler->cancelled ? NULL : addresses;
    try_next(&dialler->timer);
}

Dialler *dialler_start(uv_loop_t *loop, const char *host, uint16_t port, Dialled *dialled,
                       void *user) {
    Dialler *dialler = NEW(Dialler);
    *dialler = (Dialler){.port = port, .dialled = dialled, .user = user};
    uv_timer_init(loop, &dialler->timer);
    dialler->lookup.data = dialler->timer.data = dialler;
    dialler->status = uv_getaddrinfo(loop, &dialler->lookup, on_looked_up, host, NULL,
                                     &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    dialler->looking_up = dialler->status == 0;
    if (!dialler->looking_up) {
        uv_timer_start(&dialler->timer, try_next, 0, 0);
    }
    return dialler;
}

void dialler_cancel(Dialler *dialler) {
    dialler->cancelled = true;
    if (dialler->looking_up) {
        uv_cancel((uv_req_t *)&dialler->lookup); // its callback comes either way
    } else {
        abandon_attempt(dialler);
        finish(dialler);
    }
}
