#include "net/finding/mapper.h"

#include <stdatomic.h>
#include <string.h>

#include "net/errand.h"
#include "net/finding/router.h"
#include "net/finding/scope.h"
#include "shared/base/mailbox.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

#define URL_SCHEME "http://"

enum {
    LEASE_SECONDS = 20 * 60, // short, since a crash leaves the port open for that long
    RETRY_MS = 2 * 60 * 1000,
    PORT_TRIES = 8,
    LOWEST_OUTER_PORT = 1024,
    CLOSE_POLL_MS = 10,
    CLOSE_POLLS = 3000 / CLOSE_POLL_MS,
};

struct Mapper {
    // Fixed before the thread starts.
    char *gateway, *inner_host; // either may be NULL
    uint16_t port;
    uint32_t lease_seconds;

    Mailbox *statuses;
    Mailbox *stop;       // holds nothing, and is closed to stop the thread
    atomic_bool holding; // the port may be open, so the thread is worth waiting for

    // The loop's.
    Errand *errand;
    MapperStatus status;
    uv_timer_t timer;
    uint32_t polls;
};

typedef struct Lease {
    Router *router; // NULL while nothing is open
    Forward tcp, udp;
    uint32_t outer_host;
} Lease;

static void report(Mapper *mapper, MapperStatus status) {
    mailbox_take(mapper->statuses, &(MapperStatus){0}, 0);
    mailbox_post(mapper->statuses, &status, 0);
}

// False if it is time to stop.
static bool rest(Mapper *mapper, uint64_t milliseconds) {
    mailbox_take(mapper->stop, &(bool){false}, milliseconds * 1000000);
    return !mailbox_is_closed(mapper->stop);
}

// Both or neither. A client sends its datagrams to the port that it joined, so they must agree.
static Grant open_pair(const Mapper *mapper, Router *router, uint16_t outer, Lease *lease) {
    Forward tcp = {false, mapper->port, outer, mapper->lease_seconds};
    Grant grant = router->open(router, &tcp);
    if (grant != GRANT_GIVEN) {
        return grant;
    }
    Forward udp = {true, mapper->port, tcp.outer, mapper->lease_seconds};
    grant = router->open(router, &udp);
    if (grant == GRANT_GIVEN && udp.outer != tcp.outer) {
        router->shut(router, &udp);
        grant = GRANT_TAKEN;
    }
    if (grant == GRANT_GIVEN) {
        *lease = (Lease){router, tcp, udp, lease->outer_host};
    } else {
        router->shut(router, &tcp);
    }
    return grant;
}

static Mapping ask(Mapper *mapper, Router *router, Lease *lease) {
    lease->outer_host = router->outer_host(router);
    struct sockaddr_storage outer = scope_from_ipv4(lease->outer_host, 0);
    if (scope_of(&outer) != SCOPE_PUBLIC) {
        return scope_of(&outer) == SCOPE_PRIVATE ? MAPPING_DOUBLE_NAT : MAPPING_REFUSED;
    }
    atomic_store(&mapper->holding, true);
    Grant grant = GRANT_TAKEN;
    uint16_t port = mapper->port;
    for (int i = 0; i < PORT_TRIES && grant == GRANT_TAKEN && rest(mapper, 0); i++) {
        grant = open_pair(mapper, router, port, lease);
        port = port == UINT16_MAX ? LOWEST_OUTER_PORT : (uint16_t)(port + 1);
    }
    atomic_store(&mapper->holding, grant == GRANT_GIVEN);
    return grant == GRANT_GIVEN ? MAPPING_DONE : MAPPING_REFUSED;
}

// NAT-PMP goes first, as it soon says whether it is there.
static Mapping acquire(Mapper *mapper, Lease *lease) {
    bool has_url = mapper->gateway && strstr(mapper->gateway, URL_SCHEME);
    Mapping mapping = MAPPING_NO_ROUTER;
    for (int upnp = 0; upnp < 2 && !lease->router && rest(mapper, 0); upnp++) {
        if (mapper->gateway && upnp != has_url) {
            continue;
        }
        Router *router = upnp ? router_find_upnp(mapper->gateway, mapper->inner_host)
                              : router_find_natpmp(mapper->gateway);
        if (router) {
            mapping = ask(mapper, router, lease);
        }
        if (router && !lease->router) {
            router->destroy(router);
        }
    }
    return mapping;
}

// Renews it at half time, until told to stop or refused. A port that is now another's is left
// alone.
static void hold(Mapper *mapper, Lease *lease) {
    Router *router = lease->router;
    Grant grant = GRANT_GIVEN;
    while (grant == GRANT_GIVEN) {
        report(mapper,
               (MapperStatus){MAPPING_DONE, scope_from_ipv4(lease->outer_host, lease->tcp.outer)});
        uint32_t seconds = MIN(MIN(lease->tcp.seconds, lease->udp.seconds), mapper->lease_seconds);
        if (!rest(mapper, (uint64_t)seconds * 1000 / 2)) {
            break;
        }
        grant = open_pair(mapper, router, lease->tcp.outer, lease);
        uint32_t outer_host = router->outer_host(router); // providers change it
        lease->outer_host = outer_host ? outer_host : lease->outer_host;
    }
    if (grant != GRANT_TAKEN) {
        router->shut(router, &lease->tcp);
        router->shut(router, &lease->udp);
    }
    router->destroy(router);
    atomic_store(&mapper->holding, false);
}

static void run(void *user) {
    Mapper *mapper = user;
    for (uint64_t pause_ms = 0; rest(mapper, pause_ms);) {
        Lease lease = {0};
        Mapping mapping = acquire(mapper, &lease);
        pause_ms = lease.router ? 0 : RETRY_MS;
        if (lease.router) {
            hold(mapper, &lease);
        } else {
            report(mapper, (MapperStatus){.mapping = mapping});
        }
    }
}

static void release(void *user) {
    Mapper *mapper = user;
    mailbox_destroy(mapper->statuses);
    mailbox_destroy(mapper->stop);
    free(mapper->gateway);
    free(mapper->inner_host);
    free(mapper);
}

bool mapper_parse_gateway(const char *gateway, struct sockaddr_storage *address, Error *error) {
    char host[HOST_SIZE];
    bool is_url = strncmp(gateway, URL_SCHEME, strlen(URL_SCHEME)) == 0;
    text_copy(host, sizeof host, gateway + (is_url ? strlen(URL_SCHEME) : 0));
    if (is_url) {
        host[strcspn(host, ":/")] = '\0';
    }
    return (scope_parse(host, 0, address) && address->ss_family == AF_INET) ||
           error_set(error, "a gateway is an IPv4 address, or an " URL_SCHEME " URL that has one");
}

Mapper *mapper_open(const MapperDef *def, Error *error) {
    Mapper *mapper = NEW(Mapper);
    Place place = place_of(&def->address);
    mapper->gateway = def->gateway ? text_duplicate(def->gateway) : NULL;
    mapper->inner_host = scope_of(&def->address) == SCOPE_ANY ? NULL : text_duplicate(place.host);
    mapper->port = place.port;
    mapper->lease_seconds = def->lease_seconds ? def->lease_seconds : LEASE_SECONDS;
    mapper->statuses =
        mailbox_create(&(MailboxDef){.letter_size = sizeof(MapperStatus), .capacity = 1});
    mapper->stop = mailbox_create(&(MailboxDef){.letter_size = sizeof(bool), .capacity = 1});
    mapper->status.mapping = MAPPING_PENDING;
    mapper->errand = errand_start(run, release, mapper);
    if (!mapper->errand) {
        release(mapper);
        error_set(error, "cannot start a thread to talk to the router");
        return NULL;
    }
    uv_timer_init(def->loop, &mapper->timer);
    mapper->timer.data = mapper;
    return mapper;
}

static void on_closed(uv_handle_t *handle) {
    Mapper *mapper = handle->data;
    errand_let_go(mapper->errand);
}

static void await_shutting(uv_timer_t *timer) {
    Mapper *mapper = timer->data;
    if (!atomic_load(&mapper->holding) || ++mapper->polls == CLOSE_POLLS) {
        uv_close((uv_handle_t *)timer, on_closed);
    }
}

void mapper_close(Mapper *mapper) {
    if (mapper) {
        mailbox_close(mapper->stop);
        uv_timer_start(&mapper->timer, await_shutting, CLOSE_POLL_MS, CLOSE_POLL_MS);
    }
}

MapperStatus mapper_status(Mapper *mapper) {
    mailbox_take(mapper->statuses, &mapper->status, 0);
    return mapper->status;
}
