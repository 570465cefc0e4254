#include "net/trust/layer.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/error.h"

enum {
    LAST_WORDS_MS = 1000 // for the reason why a handshake failed to get through
};

static void leave(Layer *layer) {
    if (--layer->calls == 0 && layer->closed) {
        layer->ops->release(layer);
        array_free(&layer->held);
        free(layer);
    }
}

static void on_opened(void *user) {
    Layer *layer = user;
    layer->calls++;
    if (layer->ops->begin && !layer->over) {
        layer->ops->begin(layer);
    }
    leave(layer);
}

static void on_received(void *user, Bytes bytes) {
    Layer *layer = user;
    layer->calls++;
    if (!layer->over) {
        layer->ops->take(layer, bytes);
    }
    leave(layer);
}

static void on_ended(void *user, const char *cause) {
    layer_end(user, "%s", cause);
}

static void layer_start(Transport *transport) {
    Layer *layer = (Layer *)transport;
    if (layer->started) {
        return;
    }
    layer->started = true;
    bool line_is_open = layer->line->stage == TRANSPORT_OPEN;
    transport_start(layer->line, (TransportEvents){on_received, on_ended, layer, on_opened});
    if (line_is_open) {
        on_opened(layer);
    }
}

static void layer_send(Transport *transport, Bytes bytes) {
    Layer *layer = (Layer *)transport;
    if (layer->open) {
        layer->ops->put(layer, bytes);
    } else {
        array_append(&layer->held, bytes.data, bytes.size);
    }
}

static size_t layer_queued(const Transport *transport) {
    const Layer *layer = (const Layer *)transport;
    return layer->held.count + transport_queued(layer->line);
}

static void layer_close(Transport *transport, uint32_t linger_ms) {
    Layer *layer = (Layer *)transport;
    // Only TLS handshakes are rationed, so whoever fails before that must not keep a socket.
    bool refused = layer->over && !layer->open && fingerprint_is_set(&layer->line->key);
    transport_close(layer->line, refused ? LAST_WORDS_MS : linger_ms);
    layer->over = layer->closed = true;
    layer->calls++;
    leave(layer);
}

void layer_init(Layer *layer, const LayerOps *ops, Transport *line) {
    static const TransportOps OPS = {layer_start, layer_send, layer_queued, layer_close};
    layer->base = (Transport){.ops = &OPS,
                              .relayed = line->relayed,
                              .stage = TRANSPORT_OPENING,
                              .address = line->address,
                              .bare = line->bare ? line->bare : line};
    layer->ops = ops;
    layer->line = line;
}

void layer_open(Layer *layer) {
    if (layer->over) {
        return;
    }
    layer->open = true;
    layer->base.stage = TRANSPORT_OPEN;
    if (layer->held.count > 0) {
        layer->ops->put(layer, (Bytes){layer->held.items, layer->held.count});
    }
    array_free(&layer->held);
    if (layer->base.events.opened) {
        layer->base.events.opened(layer->base.events.user);
    }
}

void layer_deliver(Layer *layer, Bytes bytes) {
    if (!layer->over && bytes.size > 0) {
        layer->base.events.received(layer->base.events.user, bytes);
    }
}

void layer_end(Layer *layer, const char *format, ...) {
    if (layer->over) {
        return;
    }
    Error cause;
    va_list values;
    va_start(values, format);
    vsnprintf(cause.message, sizeof cause.message, format, values);
    va_end(values);
    layer->over = true;
    layer->base.events.ended(layer->base.events.user, cause.message);
}
