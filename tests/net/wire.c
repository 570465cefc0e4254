#include "tests/net/wire.h"

static void wire_start(Transport *transport) {
    (void)transport;
}

static void wire_send(Transport *transport, Bytes bytes) {
    ((Wire *)transport)->sent += bytes.size;
}

static size_t wire_queued(const Transport *transport) {
    return ((const Wire *)transport)->queued;
}

static void wire_close(Transport *transport, uint32_t linger_ms) {
    (void)linger_ms;
    ((Wire *)transport)->closed = true;
}

Wire wire_make(void) {
    static const TransportOps OPS = {wire_start, wire_send, wire_queued, wire_close};
    return (Wire){.base.ops = &OPS};
}

void wire_deliver(Wire *wire, Bytes bytes) {
    if (!wire->closed) {
        wire->base.events.received(wire->base.events.user, bytes);
    }
}

void wire_deliver_message(Wire *wire, const Message *message) {
    ByteArray frame = {0};
    message_encode_frame(message, &frame);
    wire_deliver(wire, (Bytes){frame.items, frame.count});
    array_free(&frame);
}
