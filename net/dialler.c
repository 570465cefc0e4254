// An address that neither answers nor refuses must not hold up the rest, so attempts start a
// quarter of a second apart, IPv6 and IPv4 by turns, and the first to connect wins (RFC 8305).
#include "net/dialler.h"

#include "net/address.h"
#include "net/errand.h"
#include "net/tcp_transport.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    MAX_ATTEMPTS = 16,
    GLANCE_MS = 5, // at a look-up
    HEAD_START_MS = 250,
    PATIENCE_MS = 8000, // for the look-up, and then from the start of the last attempt
};

typedef struct Attempt {
    Dialler *dialler;
    struct sockaddr_storage address;
    Transport *transport; // while it is under way
} Attempt;

// Nothing can cut a look-up short, so it is an errand, which may outlive the dialler and its loop.
typedef struct Lookup {
    char *host;
    int status;
    struct addrinfo *addresses;
} Lookup;

struct Dialler {
    Lookup *lookup;
    Errand *errand;       // NULL if the host is a number, or no thread could be had
    uint64_t deadline_ms; // for the look-up
    uv_timer_t timer;
    bool ipv4_first;
    uint16_t port;
    Attempt attempts[MAX_ATTEMPTS];
    uint32_t count, started, under_way;
    int status; // of the last failure
    Dialled *dialled;
    void *user;
};

static void resolve(Lookup *lookup, uv_loop_t *loop, int flags) {
    uv_getaddrinfo_t request = {0};
    lookup->status =
        uv_getaddrinfo(loop, &request, NULL, lookup->host, NULL,
                       &(struct addrinfo){.ai_flags = flags, .ai_socktype = SOCK_STREAM});
    lookup->addresses = request.addrinfo;
}

static void look_up(void *user) {
    Lookup *lookup = user;
    uv_loop_t loop;
    lookup->status = uv_loop_init(&loop);
    if (lookup->status == 0) {
        resolve(lookup, &loop, 0);
        uv_loop_close(&loop);
    }
}

static void release_lookup(void *user) {
    Lookup *lookup = user;
    uv_freeaddrinfo(lookup->addresses);
    free(lookup->host);
    free(lookup);
}

static void on_closed(uv_handle_t *handle) {
    free(handle->data);
}

void dialler_cancel(Dialler *dialler) {
    if (dialler->errand) {
        errand_let_go(dialler->errand);
    } else {
        release_lookup(dialler->lookup);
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

static void glance(uv_timer_t *timer) {
    Dialler *dialler = timer->data;
    if (!dialler->errand || errand_await(dialler->errand, 0)) {
        dialler->status = dialler->lookup->status;
        plan_attempts(dialler, dialler->lookup->addresses);
        try_next(timer);
    } else if (uv_now(timer->loop) >= dialler->deadline_ms) {
        give_up(timer);
    }
}

Dialler *dialler_start(uv_loop_t *loop, const char *host, uint16_t port, Dialled *dialled,
                       void *user) {
    Dialler *dialler = NEW(Dialler);
    *dialler = (Dialler){.lookup = NEW(Lookup),
                         .deadline_ms = uv_now(loop) + PATIENCE_MS,
                         .port = port,
                         .dialled = dialled,
                         .user = user};
    dialler->lookup->host = text_duplicate(host);
    resolve(dialler->lookup, loop, AI_NUMERICHOST);
    if (dialler->lookup->status != 0) {
        dialler->errand = errand_start(look_up, release_lookup, dialler->lookup);
    }
    uv_timer_init(loop, &dialler->timer);
    dialler->timer.data = dialler;
    uv_timer_start(&dialler->timer, glance, 0, GLANCE_MS);
    return dialler;
}

void dialler_prefer_ipv4(Dialler *dialler) {
    dialler->ipv4_first = true;
}
