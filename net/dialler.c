// An address that neither answers nor refuses must not hold up the rest, so attempts start a
// quarter of a second apart, IPv6 and IPv4 by turns, and the first to connect wins (RFC 8305).
#include "net/dialler.h"

#include "net/address.h"
#include "net/tcp_transport.h"
#include "shared/base/memory.h"

enum {
    MAX_ATTEMPTS = 16,
    HEAD_START_MS = 250,
    PATIENCE_MS = 8000, // for the look-up, and then from the start of the last attempt
};

typedef struct Attempt {
    Dialler *dialler;
    struct sockaddr_storage address;
    Transport *transport; // while it is under way
} Attempt;

struct Dialler {
    uv_getaddrinfo_t lookup;
    uv_timer_t timer;
    bool ipv4_first, looking_up, finished, timer_closed;
    uint16_t port;
    Attempt attempts[MAX_ATTEMPTS];
    uint32_t count, started, under_way;
    int status; // of the last failure
    Dialled *dialled;
    void *user;
};

static void on_closed(uv_handle_t *handle) {
    Dialler *dialler = handle->data;
    dialler->timer_closed = true;
    if (!dialler->looking_up) {
        free(dialler);
    }
}

void dialler_cancel(Dialler *dialler) {
    dialler->finished = true;
    if (dialler->looking_up) {
        uv_cancel((uv_req_t *)&dialler->lookup); // its callback comes either way
    }
    for (uint32_t i = 0; i < dialler->started; i++) {
        if (dialler->attempts[i].transport) {
            transport_close(dialler->attempts[i].transport, 0);
        }
    }
    uv_close((uv_handle_t *)&dialler->timer, on_closed);
}

static void finish(Dialler *dialler, Transport *winner, int status) {
    dialler_cancel(dialler);
    dialler->dialled(dialler->user, winner, winner ? NULL : uv_strerror(status));
}

static void give_up(uv_timer_t *timer) {
    finish(timer->data, NULL, UV_ETIMEDOUT);
}

static void try_next(uv_timer_t *timer);

static void on_connected(void *user, int status) {
    Attempt *attempt = user;
    Dialler *dialler = attempt->dialler;
    Transport *transport = attempt->transport;
    attempt->transport = NULL;
    dialler->under_way--;
    dialler->status = status;
    if (status == 0) {
        finish(dialler, transport, 0);
    } else {
        transport_close(transport, 0);
        try_next(&dialler->timer);
    }
}

static void try_next(uv_timer_t *timer) {
    Dialler *dialler = timer->data;
    Transport *begun = NULL;
    while (!begun && dialler->started < dialler->count) {
        Attempt *attempt = &dialler->attempts[dialler->started++];
        begun = attempt->transport =
            tcp_transport_connect(timer->loop, (const struct sockaddr *)&attempt->address,
                                  on_connected, attempt, &dialler->status);
    }
    dialler->under_way += begun != NULL;
    if (dialler->under_way == 0) {
        finish(dialler, NULL, dialler->status);
    } else if (dialler->started < dialler->count) {
        uv_timer_start(timer, try_next, HEAD_START_MS, 0);
    } else {
        uv_timer_start(timer, give_up, PATIENCE_MS, 0);
    }
}

static void add_attempt(Dialler *dialler, const struct addrinfo **from, int family) {
    while (*from && (*from)->ai_family != family) {
        *from = (*from)->ai_next;
    }
    if (*from && dialler->count < MAX_ATTEMPTS) {
        Attempt *attempt = &dialler->attempts[dialler->count++];
        *attempt = (Attempt){.dialler = dialler, .address = address_copy((*from)->ai_addr)};
        address_set_port(&attempt->address, dialler->port);
        *from = (*from)->ai_next;
    }
}

static void plan_attempts(Dialler *dialler, const struct addrinfo *addresses) {
    const struct addrinfo *preferred = addresses, *other = addresses;
    while ((preferred || other) && dialler->count < MAX_ATTEMPTS) {
        bool ipv4_first = dialler->ipv4_first || addresses->ai_family == AF_INET;
        add_attempt(dialler, &preferred, ipv4_first ? AF_INET : AF_INET6);
        add_attempt(dialler, &other, ipv4_first ? AF_INET6 : AF_INET);
    }
}

static void on_looked_up(uv_getaddrinfo_t *lookup, int status, struct addrinfo *addresses) {
    Dialler *dialler = lookup->data;
    dialler->looking_up = false;
    dialler->status = status;
    plan_attempts(dialler, addresses);
    uv_freeaddrinfo(addresses);
    if (dialler->timer_closed) {
        free(dialler);
    } else if (!dialler->finished) {
        try_next(&dialler->timer);
    }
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
    if (dialler->looking_up) {
        uv_timer_start(&dialler->timer, give_up, PATIENCE_MS, 0);
    } else {
        uv_timer_start(&dialler->timer, try_next, 0, 0);
    }
    return dialler;
}

void dialler_prefer_ipv4(Dialler *dialler) {
    dialler->ipv4_first = true;
}
