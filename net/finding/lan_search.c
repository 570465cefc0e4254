#include "net/finding/lan_search.h"

#include <sodium.h>

#include "net/finding/lan.h"
#include "net/finding/scope.h"
#include "shared/base/memory.h"

typedef struct Sighting {
    Finding finding;
    uint32_t round; // the last that it answered
} Sighting;

struct LanSearch {
    LanSocket *socket;
    uint16_t port;
    bool confined;
    uint32_t round;
    uint64_t nonce, asked_ns; // of this round
    ARRAY(Sighting) sightings;
};

// An answer may name an address other than its source, but only one on the same network.
static bool locate(const LanPacket *answer, const struct sockaddr_storage *source,
                   struct sockaddr_storage *out) {
    if (!*answer->host) {
        *out = *source;
        address_set_port(out, answer->port);
        return true;
    }
    if (!scope_parse(answer->host, answer->port, out)) {
        return false;
    }
    bool near = scope_of(source) == SCOPE_LOOPBACK || address_same_host(source, out);
    InterfaceArray interfaces = {0};
    if (!near) {
        scope_list_interfaces(&interfaces);
    }
    for (uint32_t i = 0; i < interfaces.count; i++) {
        near |= interface_is_near(&interfaces.items[i], source) &&
                interface_is_near(&interfaces.items[i], out);
    }
    array_free(&interfaces);
    return near;
}

// NULL if it is new, and there is no room.
static Sighting *find_sighting(LanSearch *search, uint64_t server) {
    for (uint32_t i = 0; i < search->sightings.count; i++) {
        if (search->sightings.items[i].finding.id == server) {
            return &search->sightings.items[i];
        }
    }
    if (search->sightings.count == LAN_MAX_MATCHES) {
        return NULL;
    }
    array_push(&search->sightings, (Sighting){.finding.id = server});
    return &array_last(&search->sightings);
}

static void on_heard(void *user, LanSocket *socket, const LanPacket *answer,
                     const struct sockaddr_storage *source) {
    (void)socket;
    LanSearch *search = user;
    struct sockaddr_storage address;
    if (!answer->is_answer || answer->nonce != search->nonce || !locate(answer, source, &address)) {
        return;
    }
    Sighting *sighting = find_sighting(search, answer->server);
    if (!sighting || sighting->round == search->round) {
        return; // the quickest way to it stands
    }
    sighting->round = search->round;
    sighting->finding = (Finding){.advert = answer->advert,
                                  .id = answer->server,
                                  .on_lan = true,
                                  .ping_ms = (int32_t)((uv_hrtime() - search->asked_ns) / 1000000)};
    // An answer proves nothing, so it gives no key that would outrank a remembered one.
    address_format(&address, sighting->finding.invite);
}

LanSearch *lan_search_open(uv_loop_t *loop, uint16_t lan_port) {
    LanSearch *search = NEW(LanSearch);
    search->port = lan_port ? lan_port : LAN_PORT;
    search->confined = scope_is_confined();
    search->socket = lan_socket_open(&(LanSocketDef){
        .loop = loop,
        .address = scope_from_ipv4(search->confined ? INADDR_LOOPBACK : INADDR_ANY, 0),
        .broadcasts = !search->confined,
        .heard = on_heard,
        .user = search});
    if (!search->socket) {
        free(search);
        return NULL;
    }
    return search;
}

void lan_search_close(LanSearch *search) {
    if (search) {
        lan_socket_close(search->socket);
        array_free(&search->sightings);
        free(search);
    }
}

static void forget_silent(LanSearch *search) {
    for (uint32_t i = search->sightings.count; i-- > 0;) {
        if (search->round - search->sightings.items[i].round >= LAN_ROUNDS_KEPT) {
            array_remove_swap(&search->sightings, i);
        }
    }
}

// The interfaces are listed afresh, since a cable may have been plugged in.
void lan_search_ask(LanSearch *search) {
    forget_silent(search);
    InterfaceArray interfaces = {0};
    if (!search->confined) {
        scope_list_interfaces(&interfaces);
    }
    search->round++;
    randombytes_buf(&search->nonce, sizeof search->nonce);
    search->asked_ns = uv_hrtime();
    LanPacket query = {.nonce = search->nonce};
    struct sockaddr_storage to;
    for (int slot = 1; slot <= LAN_SLOTS; slot++) {
        to = scope_from_ipv4(INADDR_LOOPBACK, (uint16_t)(search->port + slot));
        lan_socket_send(search->socket, &query, &to);
    }
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (interface_broadcast(&interfaces.items[i], search->port, &to)) {
            lan_socket_send(search->socket, &query, &to);
        }
    }
    array_free(&interfaces);
}

void lan_search_list(const LanSearch *search, FindingArray *out) {
    for (uint32_t i = 0; i < search->sightings.count; i++) {
        array_push(out, search->sightings.items[i].finding);
    }
}
