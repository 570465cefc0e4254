// A query's source can be forged. So an answer is no longer than its query, goes only to a network
// that this machine is on, and is rationed.
#include "net/finding/beacon.h"

#include <sodium.h>

#include "net/address.h"
#include "net/finding/invite.h"
#include "net/finding/scope.h"
#include "net/throttle.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    INTERFACES_PERIOD_MS = 2000
};

static const Rate RATE_EACH = {BEACON_ANSWERS_EACH, BEACON_ANSWERS_EACH};
static const Rate RATE_IN_ALL = {BEACON_ANSWERS_IN_ALL, BEACON_ANSWERS_IN_ALL};

struct Beacon {
    BeaconDef def;
    LanPacket answer;
    LanSocket *machine, *network;
    InterfaceArray interfaces;
    uint64_t interfaces_stale_ms;
    Throttles each;
    Throttle in_all;
};

static bool is_neighbour(Beacon *beacon, const struct sockaddr_storage *source, uint64_t now) {
    if (now >= beacon->interfaces_stale_ms) {
        scope_list_interfaces(&beacon->interfaces);
        beacon->interfaces_stale_ms = now + INTERFACES_PERIOD_MS;
    }
    for (uint32_t i = 0; i < beacon->interfaces.count; i++) {
        if (interface_is_near(&beacon->interfaces.items[i], source)) {
            return true;
        }
    }
    return false;
}

static void on_heard(void *user, LanSocket *socket, const LanPacket *query,
                     const struct sockaddr_storage *source) {
    Beacon *beacon = user;
    uint64_t now = uv_now(beacon->def.loop);
    bool near = socket == beacon->machine ? scope_of(source) == SCOPE_LOOPBACK
                                          : is_neighbour(beacon, source, now);
    if (near && !query->is_answer &&
        throttle_allow(throttles_find(&beacon->each, address_origin(source)), RATE_EACH, 1, now) &&
        throttle_allow(&beacon->in_all, RATE_IN_ALL, 1, now)) {
        beacon->answer.nonce = query->nonce;
        beacon->answer.advert = *beacon->def.advert;
        lan_socket_send(socket, &beacon->answer, source);
    }
}

// Where broadcasts arrive from the networks that the server listens on. False if there are none.
static bool find_broadcasts(Beacon *beacon, uint16_t port, struct sockaddr_storage *out) {
    Scope scope = scope_of(&beacon->def.address);
    if (scope == SCOPE_LOOPBACK || scope_is_confined()) {
        return false;
    }
    if (scope == SCOPE_ANY) {
        *out = scope_from_ipv4(INADDR_ANY, port);
        return true;
    }
    scope_list_interfaces(&beacon->interfaces);
    for (uint32_t i = 0; i < beacon->interfaces.count; i++) {
        if (address_same_host(&beacon->interfaces.items[i].address, &beacon->def.address)) {
            return interface_broadcast(&beacon->interfaces.items[i], port, out);
        }
    }
    return false;
}

static void open_sockets(Beacon *beacon, uint16_t port) {
    LanSocketDef def = {.loop = beacon->def.loop, .heard = on_heard, .user = beacon};
    for (int slot = 1; slot <= LAN_SLOTS && !beacon->machine; slot++) {
        def.address = scope_from_ipv4(INADDR_LOOPBACK, (uint16_t)(port + slot));
        beacon->machine = lan_socket_open(&def);
    }
    if (find_broadcasts(beacon, port, &def.address)) {
        def.shared = true;
        beacon->network = lan_socket_open(&def);
        if (!beacon->network) {
            log_print(beacon->def.log, LOG_WARNING,
                      "the match will not be listed on the LAN: UDP port %d cannot be had", port);
        }
    }
}

Beacon *beacon_open(const BeaconDef *def) {
    Beacon *beacon = NEW(Beacon);
    beacon->def = *def;
    throttles_init(&beacon->each);
    LanPacket *answer = &beacon->answer;
    *answer = (LanPacket){.is_answer = true, .port = address_port(&def->address)};
    randombytes_buf(&answer->server, sizeof answer->server);
    if (scope_of(&def->address) != SCOPE_ANY) {
        Place place = place_of(&def->address);
        text_copy(answer->host, sizeof answer->host, place.host);
    }
    open_sockets(beacon, def->lan_port ? def->lan_port : LAN_PORT);
    return beacon;
}

void beacon_close(Beacon *beacon) {
    if (beacon) {
        lan_socket_close(beacon->machine);
        lan_socket_close(beacon->network);
        array_free(&beacon->interfaces);
        free(beacon);
    }
}
