#include "tests/net/trust_tap.h"

#include "net/tcp_transport.h"
#include "net/trust/tls.h"

Bytes packet_bytes(const ByteArray *packet) {
    return (Bytes){packet->items, packet->count};
}

void packets_keep(void *user, const Datagram *datagram) {
    ByteArray copy = {0};
    array_append(&copy, datagram->bytes.data, datagram->bytes.size);
    array_push((Packets *)user, copy);
}

void packets_free(Packets *packets) {
    for (uint32_t i = 0; i < packets->count; i++) {
        array_free(&packets->items[i]);
    }
    array_free(packets);
}

static void pass_up(void *user, Bytes bytes) {
    Tap *tap = user;
    array_append(&tap->stream, bytes.data, bytes.size);
    array_last(&tap->stream) ^= tap->spoils;
    transport_send(tap->to_server,
                   (Bytes){tap->stream.items + tap->stream.count - bytes.size, bytes.size});
}

static void pass_down(void *user, Bytes bytes) {
    Tap *tap = user;
    array_append(&tap->stream, bytes.data, bytes.size);
    transport_send(tap->to_client, bytes);
}

static void hang_up(void *user, const char *cause) {
    (void)cause;
    Tap *tap = user;
    if (tap->to_client) {
        transport_close(tap->to_client, NETWORK_LINGER_MS);
        transport_close(tap->to_server, NETWORK_LINGER_MS);
        tap->to_client = tap->to_server = NULL;
    }
}

static void on_connected(void *user, int status) {
    Tap *tap = user;
    assert_int_equal(status, 0);
    if (tap->identity) {
        tap->to_client = tls_accept(tap->to_client, tap->identity);
        tap->to_server = tls_connect(tap->to_server, tap->identity);
    }
    transport_start(tap->to_client, (TransportEvents){pass_up, hang_up, tap, NULL});
    transport_start(tap->to_server, (TransportEvents){pass_down, hang_up, tap, NULL});
}

static void on_arrival(void *user, Transport *line) {
    Tap *tap = user;
    hang_up(tap, NULL);
    int status;
    tap->to_client = line;
    tap->to_server = tcp_transport_connect(&tap->rig->loop, (struct sockaddr *)&tap->server,
                                           on_connected, tap, &status);
    assert_int_equal(status, 0);
}

static void on_datagram_up(void *user, const Datagram *datagram) {
    Tap *tap = user;
    packets_keep(&tap->up, datagram);
    tap->client_datagrams = datagram->source;
    if (!tap->withholds) {
        datagram_socket_send(tap->back, NULL, datagram->bytes);
    }
}

static void on_datagram_down(void *user, const Datagram *datagram) {
    Tap *tap = user;
    packets_keep(&tap->down, datagram);
    datagram_socket_send(tap->front, &tap->client_datagrams, datagram->bytes);
}

void tap_move(Tap *tap) {
    int status;
    DatagramSocket *old = tap->back;
    tap->back = datagram_socket_connect(&tap->rig->loop, &tap->server_datagrams, &status);
    assert_int_equal(status, 0);
    datagram_socket_listen(tap->back, on_datagram_down, tap);
    datagram_socket_close(old);
}

void tap_open(Tap *tap, Rig *rig, const struct sockaddr_storage *server,
              const struct sockaddr_storage *server_datagrams) {
    *tap = (Tap){.rig = rig,
                 .door = {.accepted = on_arrival, .user = tap},
                 .server = *server,
                 .server_datagrams = *server_datagrams};
    door_open(&tap->door, &rig->loop);
    tap->front = rig_bind(rig, &tap->datagram_address);
    datagram_socket_listen(tap->front, on_datagram_up, tap);
    tap_move(tap);
}

void tap_close(Tap *tap) {
    hang_up(tap, NULL);
    listener_close(tap->door.listener);
    datagram_socket_close(tap->front);
    datagram_socket_close(tap->back);
    array_free(&tap->stream);
    packets_free(&tap->up);
    packets_free(&tap->down);
}

static bool holds(const ByteArray *bytes, const char *text) {
    size_t size = strlen(text);
    for (size_t at = 0; at + size <= bytes->count; at++) {
        if (memcmp(bytes->items + at, text, size) == 0) {
            return true;
        }
    }
    return false;
}

static bool any_holds(const Packets *packets, const char *text) {
    for (uint32_t i = 0; i < packets->count; i++) {
        if (holds(&packets->items[i], text)) {
            return true;
        }
    }
    return false;
}

bool tap_saw(const Tap *tap, const char *text) {
    return holds(&tap->stream, text) || any_holds(&tap->up, text) || any_holds(&tap->down, text);
}
