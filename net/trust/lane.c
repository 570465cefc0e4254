// The server answers each probe with one of the same size, to wherever it came from. The answer
// holds a cookie that only the server can work out from that address, and the client's probes bring
// back the last cookie that it got. Only a probe with the right cookie for its own address moves
// the lane there. So the lane follows a client whose address changes, within a round trip, but
// neither the client nor a thief of its datagrams can aim it at anybody else.
#include "net/trust/lane.h"

#include <assert.h>
#include <string.h>

#include <sodium.h>

#include "net/address.h"
#include "shared/base/memory.h"

enum {
    COOKIE_SIZE = crypto_shorthash_BYTES
};

// The first byte inside the seal.
typedef enum Cargo {
    CARGO_MESSAGE,
    CARGO_PROBE,
} Cargo;

static_assert(DATAGRAM_OVERHEAD == SEAL_OVERHEAD + 1,
              "a datagram is a seal, a cargo and a message");

typedef struct Probe {
    uint8_t cargo;
    uint8_t up; // from a client: it has lately had an answer; from a server: the cookie was right
    uint8_t cookie[COOKIE_SIZE];
} Probe;

struct Lane {
    DatagramSocket *socket;
    Seal seal;
    bool of_client;
    uint32_t up_beats; // counts down from the last sign that both ways work
    ByteArray outgoing;
    uint8_t incoming[DATAGRAM_MAX_SIZE];

    // A client's.
    uint32_t answered_beats;
    uint8_t cookie[COOKIE_SIZE];

    // A server's.
    struct sockaddr_storage address;
    struct sockaddr_storage own_address; // to which the client's probes come
    uint8_t cookie_key[crypto_shorthash_KEYBYTES];
};

static void send_sealed(Lane *lane, const struct sockaddr_storage *address, Bytes plain) {
    uint8_t sealed[DATAGRAM_MAX_SIZE];
    size_t size = plain.size + SEAL_OVERHEAD;
    assert(size <= sizeof sealed);
    if (size <= sizeof sealed && seal_close(&lane->seal, plain, sealed)) {
        datagram_socket_answer(lane->socket, &lane->own_address, address, (Bytes){sealed, size});
    }
}

static void send_probe(Lane *lane, const struct sockaddr_storage *address, bool up,
                       const uint8_t cookie[COOKIE_SIZE]) {
    Probe probe = {.cargo = CARGO_PROBE, .up = up};
    memcpy(probe.cookie, cookie, COOKIE_SIZE);
    send_sealed(lane, address, (Bytes){(const uint8_t *)&probe, sizeof probe});
}

static void ask(Lane *lane) {
    send_probe(lane, NULL, lane->answered_beats > 0, lane->cookie);
}

static void take_answer(Lane *lane, const Probe *answer) {
    bool news = lane->answered_beats == 0 || memcmp(lane->cookie, answer->cookie, COOKIE_SIZE) != 0;
    memcpy(lane->cookie, answer->cookie, COOKIE_SIZE);
    lane->answered_beats = LANE_PATIENCE_BEATS;
    if (answer->up) {
        lane->up_beats = LANE_PATIENCE_BEATS;
    }
    if (news) {
        ask(lane); // so that the server need not wait a beat for it
    }
}

static void answer(Lane *lane, const Probe *probe, const struct sockaddr_storage *source) {
    char text[ADDRESS_TEXT_SIZE];
    uint8_t cookie[COOKIE_SIZE];
    address_format(source, text);
    crypto_shorthash(cookie, (const uint8_t *)text, strlen(text), lane->cookie_key);
    bool up = probe->up && sodium_memcmp(cookie, probe->cookie, COOKIE_SIZE) == 0;
    if (up) {
        lane->address = *source;
        lane->up_beats = LANE_PATIENCE_BEATS;
    } else if (!probe->up) {
        lane->up_beats = 0;
    }
    send_probe(lane, source, up, cookie);
}

Lane *lane_create(DatagramSocket *socket, const SealKeys *keys, bool of_client) {
    Lane *lane = NEW(Lane);
    lane->socket = socket;
    lane->seal.keys = *keys;
    lane->of_client = of_client;
    if (of_client) {
        ask(lane);
    } else {
        crypto_shorthash_keygen(lane->cookie_key);
    }
    return lane;
}

void lane_destroy(Lane *lane) {
    if (lane) {
        array_free(&lane->outgoing);
        free(lane);
    }
}

void lane_send(Lane *lane, const Message *message) {
    if (lane->of_client || lane_is_up(lane)) {
        lane->outgoing.count = 0;
        array_push(&lane->outgoing, CARGO_MESSAGE);
        message_encode(message, &lane->outgoing);
        send_sealed(lane, &lane->address, (Bytes){lane->outgoing.items, lane->outgoing.count});
    }
}

bool lane_take(Lane *lane, const Datagram *datagram, Bytes *message) {
    Unsealed unsealed = datagram->bytes.size <= DATAGRAM_MAX_SIZE
                            ? seal_open(&lane->seal, datagram->bytes, lane->incoming)
                            : UNSEALED_NOTHING;
    if (unsealed == UNSEALED_NOTHING) {
        return false;
    }
    size_t size = datagram->bytes.size - SEAL_OVERHEAD;
    *message = (Bytes){0};
    if (size > 0 && lane->incoming[0] == CARGO_MESSAGE) {
        *message = (Bytes){lane->incoming + 1, size - 1};
    } else if (size == sizeof(Probe)) {
        Probe probe;
        memcpy(&probe, lane->incoming, sizeof probe);
        if (lane->of_client) {
            take_answer(lane, &probe);
        } else if (unsealed == UNSEALED_NEWEST) { // a late one may be from where it no longer is
            if (datagram->destination.ss_family != AF_UNSPEC) {
                lane->own_address = datagram->destination;
            }
            answer(lane, &probe, &datagram->source);
        }
    }
    return true;
}

void lane_beat(Lane *lane) {
    lane->up_beats -= lane->up_beats > 0;
    lane->answered_beats -= lane->answered_beats > 0;
    if (lane->of_client) {
        ask(lane);
    }
}

bool lane_is_up(const Lane *lane) {
    return lane->up_beats > 0;
}
