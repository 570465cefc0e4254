// A reliable, ordered stream of bytes to one other party: a TCP connection, or a pipe in memory. A
// transport may wrap another, as encryption does. For the thread that runs its loop.
#pragma once

#include <uv.h>

#include "net/codec.h"
#include "net/meter.h"
#include "net/trust/fingerprint.h"
#include "net/trust/seal.h"

#define NOT_OUR_PROTOCOL "what came is not Salient's protocol"

typedef struct Transport Transport;

// Called only from the loop, and never after transport_close.
typedef struct TransportEvents {
    void (*received)(void *user, Bytes bytes);
    void (*ended)(void *user, const char *cause);
    void *user;
    void (*opened)(void *user); // optional; for one with a handshake, when that is over
} TransportEvents;

typedef struct TransportOps {
    void (*start)(Transport *transport);
    void (*send)(Transport *transport, Bytes bytes);
    size_t (*queued)(const Transport *transport);
    void (*close)(Transport *transport, uint32_t linger_ms);
} TransportOps;

typedef enum TransportStage {
    TRANSPORT_OPEN,
    TRANSPORT_OPENING, // its handshake is not over
    TRANSPORT_QUEUING, // likewise, and it has been told to wait its turn
} TransportStage;

// The first field of each kind's own struct.
struct Transport {
    const TransportOps *ops;
    TransportEvents events;
    TransportStage stage;
    bool local;                      // the other end is in this process, and is trusted
    bool relayed;                    // so there are no datagrams
    struct sockaddr_storage address; // of the other end, unless it is local
    Fingerprint key;                 // that the other end has proved to be its own, if any
    SealKeys seal_keys;              // for datagrams, once there is a key
    const Transport *bare;           // the innermost that it wraps, or NULL
    uint64_t arrived;                // bytes, of a TCP connection
    Meter *meter;                    // optional; a TCP connection adds to it
};

static inline void transport_start(Transport *transport, TransportEvents events) {
    transport->events = events;
    transport->ops->start(transport);
}

// Copies the bytes, and never blocks.
static inline void transport_send(Transport *transport, Bytes bytes) {
    transport->ops->send(transport, bytes);
}

// How many bytes wait for the other end to make room.
static inline size_t transport_queued(const Transport *transport) {
    return transport->ops->queued(transport);
}

// Grows with each byte from the network, even one that is held back as part of a TLS record.
static inline uint64_t transport_arrived(const Transport *transport) {
    return (transport->bare ? transport->bare : transport)->arrived;
}

// What is queued has this long to get through. The loop then releases the transport.
static inline void transport_close(Transport *transport, uint32_t linger_ms) {
    transport->ops->close(transport, linger_ms);
}

static inline bool transport_allows_datagrams(const Transport *transport) {
    return fingerprint_is_set(&transport->key) && !transport->relayed;
}
