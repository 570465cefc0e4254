// What every transport that wraps another and begins with a handshake has in common: it holds back
// what is sent until it has opened, and survives being closed from within its own callbacks.
#pragma once

#include "net/transport.h"
#include "shared/base/macros.h"

typedef struct Layer Layer;

typedef struct LayerOps {
    void (*begin)(Layer *layer);             // optional; the line has opened
    void (*take)(Layer *layer, Bytes bytes); // from the line
    void (*put)(Layer *layer, Bytes bytes);  // from the owner, for the line
    void (*release)(Layer *layer);           // frees all but the layer itself
} LayerOps;

// The first field of each kind's own struct, which is on the heap.
struct Layer {
    Transport base;
    const LayerOps *ops;
    Transport *line;
    ByteArray held;
    bool started, open;
    bool over; // it has ended or was closed, and tells its owner nothing more
    bool closed;
    uint32_t calls; // from the line, that are in progress
};

// It takes the line.
void layer_init(Layer *layer, const LayerOps *ops, Transport *line);

// These three call the owner. Within `begin` and `take` the layer outlives that, though it may be
// `over`; elsewhere it may be gone.
void layer_open(Layer *layer);
void layer_deliver(Layer *layer, Bytes bytes);
PRINTF_LIKE(2, 3) void layer_end(Layer *layer, const char *format, ...);
