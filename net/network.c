// Nothing is torn down in the middle of handling a message: a peer is only marked as dropped, and
// goes when the loop settles. That is also when each peer's messages leave, in one write.
#include "net/network.h"

#include "net/address.h"
#include "shared/base/memory.h"

struct Network {
    NetworkDef def;
    PeerArray peers; // oldest first
    DatagramSocket *socket;
    uv_timer_t beat;
    uv_prepare_t before_waiting;
    uv_check_t after_waiting;
    int open_handles;
};

static void remove_dropped(Network *network) {
    for (uint32_t i = 0; i < network->peers.count;) {
        Peer *peer = network->peers.items[i];
        if (peer->dropped) {
            array_remove_range(&network->peers, i, 1);
            network->def.lost(network->def.user, peer);
            peer_destroy(peer, peer->told ? NETWORK_LINGER_MS : 0);
        } else {
            i++;
        }
    }
}

static void settle(Network *network) {
    remove_dropped(network);
    network->def.settled(network->def.user);
    for (uint32_t i = 0; i < network->peers.count; i++) {
        if (!network->peers.items[i]->dropped) {
            peer_flush(network->peers.items[i]);
        }
    }
}

static void on_before_waiting(uv_prepare_t *handle) {
    settle(handle->data);
}

static void on_after_waiting(uv_check_t *handle) {
    settle(handle->data);
}

static void on_beat(uv_timer_t *timer) {
    Network *network = timer->data;
    for (uint32_t i = 0; i < network->peers.count; i++) {
        Peer *peer = network->peers.items[i];
        peer_beat(peer, network->def.game->pace.speed);

        if (peer->greeted && !peer->transport->local && peer->beats % BEATS_A_SECOND == 1) {
            peer_send(peer, &(Message){.kind = MESSAGE_PING, .ping = uv_now(timer->loop)});
        }
    }
}

Network *network_create(const NetworkDef *def) {
    Network *network = NEW(Network);
    network->def = *def;
    network->open_handles = 3;
    uv_timer_init(def->loop, &network->beat);
    uv_prepare_init(def->loop, &network->before_waiting);
    uv_check_init(def->loop, &network->after_waiting);
    network->beat.data = network->before_waiting.data = network->after_waiting.data = network;
    uv_timer_start(&network->beat, on_beat, 1000 / BEATS_A_SECOND, 1000 / BEATS_A_SECOND);
    uv_prepare_start(&network->before_waiting, on_before_waiting);
    uv_check_start(&network->after_waiting, on_after_waiting);
    return network;
}

static void on_closed(uv_handle_t *handle) {
    Network *network = handle->data;
    if (--network->open_handles == 0) {
        free(network);
    }
}

void network_destroy(Network *network, uint32_t linger_ms) {
    for (uint32_t i = 0; i < network->peers.count; i++) {
        Peer *peer = network->peers.items[i];
        peer_destroy(peer, peer->greeted ? linger_ms : MIN(linger_ms, NETWORK_LINGER_MS));
    }
    array_free(&network->peers);
    if (network->socket) {
        datagram_socket_listen(network->socket, NULL, NULL);
    }
    uv_close((uv_handle_t *)&network->beat, on_closed);
    uv_close((uv_handle_t *)&network->before_waiting, on_closed);
    uv_close((uv_handle_t *)&network->after_waiting, on_closed);
}

static uint32_t first_of_commonest(const uint64_t *values, uint32_t count) {
    uint32_t first = 0, most = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t same = 0;
        for (uint32_t j = i; j < count; j++) {
            same += values[j] == values[i];
        }
        if (same > most) {
            most = same;
            first = i;
        }
    }
    return first;
}

static void make_room_for_stranger(Network *network) {
    Peer *strangers[NETWORK_MAX_STRANGERS];
    uint64_t origins[NETWORK_MAX_STRANGERS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < network->peers.count && count < NETWORK_MAX_STRANGERS; i++) {
        Peer *peer = network->peers.items[i];
        if (!peer->greeted && !peer->dropped && !peer->transport->local) {
            origins[count] = address_origin(&peer->transport->address);
            strangers[count++] = peer;
        }
    }
    if (count == NETWORK_MAX_STRANGERS) {
        peer_drop(strangers[first_of_commonest(origins, count)], false,
                  "too many others were connecting");
    }
}

Peer *network_add(Network *network, Transport *transport, uint8_t ranks) {
    make_room_for_stranger(network);
    Peer *peer = peer_create(transport, ranks, network->def.handle, network->def.user);
    array_push(&network->peers, peer);
    return peer;
}

const PeerArray *network_peers(const Network *network) {
    return &network->peers;
}

static void on_datagram(void *user, const Datagram *datagram) {
    Network *network = user;
    for (uint32_t i = 0; i < network->peers.count; i++) {
        if (peer_take_datagram(network->peers.items[i], datagram)) {
            return;
        }
    }
}

void network_use_datagrams(Network *network, DatagramSocket *socket) {
    network->socket = socket;
    if (socket) {
        datagram_socket_listen(socket, on_datagram, network);
    }
}

void network_admit(Network *network, Peer *peer, Sender sender) {
    peer->greeted = true;
    peer->sender = sender;
    // Once only: a second lane with the same keys would use each nonce again.
    if (!peer->lane && network->socket && transport_allows_datagrams(peer->transport)) {
        peer->lane =
            lane_create(network->socket, &peer->transport->seal_keys, sender.ranks & FROM_SERVER);
    }
}

void network_broadcast(Network *network, const Message *message) {
    for (uint32_t i = 0; i < network->peers.count; i++) {
        if (network->peers.items[i]->greeted) {
            peer_send(network->peers.items[i], message);
        }
    }
}

bool network_handle(Network *network, const Envelope *envelope, Error *error) {
    Peer *peer = envelope->peer;
    const Message *message = envelope->message;
    switch (message->kind) {
    case MESSAGE_PING:
        peer_send(peer, &(Message){.kind = MESSAGE_PONG, .ping = message->ping});
        return true;
    case MESSAGE_PONG:
        peer->round_trip_ms = (uint32_t)(uv_now(network->def.loop) - message->ping);
        return true;

    case MESSAGE_GOODBYE:
        peer_drop(peer, false, "%s", message->goodbye);
        return true;
    default:
        return game_handle(network->def.game, envelope->sender, message, error);
    }
}
