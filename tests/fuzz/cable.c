#include "tests/fuzz/cable.h"

#include <arpa/inet.h>

#include "net/peer.h"

static void on_start(Transport *transport) {
    (void)transport;
}

static void on_send(Transport *transport, Bytes bytes) {
    array_append(&((Cable *)transport)->sent, bytes.data, bytes.size);
}

static size_t count_queued(const Transport *transport) {
    (void)transport;
    return 0;
}

static void on_close(Transport *transport, uint32_t linger_ms) {
    (void)linger_ms;
    ((Cable *)transport)->open = false;
}

// One key serves both ways, so the far end's seal is the near end's.
Transport *cable_open(Cable *cable, uint8_t key, const struct sockaddr_storage *address) {
    static const TransportOps OPS = {on_start, on_send, count_queued, on_close};
    cable_free(cable);
    SealKeys keys = {.id = {key}};
    *cable = (Cable){.base = {&OPS, .address = *address, .key = {{key}}, .seal_keys = keys},
                     .open = true,
                     .seal.keys = keys};
    return &cable->base;
}

void cable_free(Cable *cable) {
    assert_false(cable->open);
    array_free(&cable->sent);
}

void cable_say_raw(Cable *cable, Bytes bytes) {
    if (cable->open && bytes.size > 0) {
        cable->base.events.received(cable->base.events.user, bytes);
    }
}

void cable_say_framed(Cable *cable, Bytes bytes) {
    uint32_t length = htonl((uint32_t)bytes.size);
    cable_say_raw(cable, (Bytes){(const uint8_t *)&length, sizeof length});
    cable_say_raw(cable, bytes);
}

void cable_say(Cable *cable, const Message *message) {
    ByteArray frame = {0};
    message_encode_frame(message, &frame);
    cable_say_raw(cable, bytes_of(&frame));
    array_free(&frame);
}

void cable_hang_up(Cable *cable) {
    if (cable->open) {
        cable->base.events.ended(cable->base.events.user, "the connection was closed");
    }
}

Datagram cable_seal(Cable *cable, Bytes plain, uint8_t room[DATAGRAM_MAX_SIZE]) {
    plain.size = MIN(plain.size, DATAGRAM_MAX_SIZE - SEAL_OVERHEAD);
    seal_close(&cable->seal, plain, room);
    return (Datagram){{room, plain.size + SEAL_OVERHEAD}, .source = cable->base.address};
}

void cable_say_sealed(Cable *cable, Bytes plain) {
    if (cable->open) {
        uint8_t room[DATAGRAM_MAX_SIZE];
        Datagram datagram = cable_seal(cable, plain, room);
        peer_take_datagram(cable->base.events.user, &datagram);
    }
}

bool cable_hear(Cable *cable, uint8_t ranks, Message *out) {
    if (cable->read == cable->sent.count) {
        return false;
    }
    Bytes rest = {cable->sent.items + cable->read, cable->sent.count - cable->read}, frame;
    assert_int_equal(frame_take(&rest, FRAME_LIMIT_SERVER, &frame), FRAME_WHOLE);
    cable->read = cable->sent.count - (uint32_t)rest.size;
    Error error;
    assert_that(message_decode(frame, ranks, BY_STREAM, out, &error), "it was made to send %s",
                error.message);
    return true;
}

static void add_encoded(Seeds *seeds, uint8_t kind, ByteArray bytes, const Message *message) {
    message_encode(message, &bytes);
    seeds_add(seeds, kind, bytes.items, bytes.count);
    array_free(&bytes);
}

void seeds_add_message(Seeds *seeds, uint8_t kind, const Message *message) {
    add_encoded(seeds, kind, (ByteArray){0}, message);
}

void seeds_add_cargo(Seeds *seeds, uint8_t kind, const Message *message) {
    ByteArray bytes = {0};
    array_push(&bytes, 0);
    add_encoded(seeds, kind, bytes, message);
}

void seeds_add_probe(Seeds *seeds, uint8_t kind) {
    static const uint8_t PROBE[10] = {1, true};
    seeds_add(seeds, kind, PROBE, sizeof PROBE);
}
