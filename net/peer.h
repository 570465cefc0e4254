// The other end of one connection: its frames, its datagrams and its limits. Peers belong to a
// Network, which tells its owner when one is lost.
#pragma once

#include "net/transport.h"
#include "net/trust/lane.h"

enum {
    // The longest message from each kind of sender.
    FRAME_LIMIT_STRANGER = 4 << 10,
    FRAME_LIMIT_MEMBER = 1 << 20,
    FRAME_LIMIT_SERVER = 16 << 20,

    // A client's allowance. Each message takes its cost, and one more for each ALLOWANCE_BYTES.
    ALLOWANCE_MOST = 20000,
    ALLOWANCE_A_SECOND = 4000,
    ALLOWANCE_BYTES = 512,

    QUEUE_BACKLOGGED = 64 << 10,
    QUEUE_LIMIT = 64 << 20,

    // Time is counted in beats of a timer, so that a loop that was held up blames no peer for it.
    BEATS_A_SECOND = 4,
    HANDSHAKE_BEATS = 10 * BEATS_A_SECOND,
    QUEUING_BEATS = 60 * BEATS_A_SECOND, // for a handshake that must wait its turn
    SILENCE_BEATS = 8 * BEATS_A_SECOND,
    STRANDED_BEATS =
        3 * BEATS_A_SECOND, // of silence on a server's stream, while its datagrams come
    BACKLOG_BEATS = 60 * BEATS_A_SECOND,
};

// In the goodbye to a client that has overdrawn its allowance.
#define TOO_MANY_MESSAGES "too many messages"

typedef struct Peer Peer;

// A message, tagged with its sender.
typedef struct Envelope {
    Peer *peer;
    Sender sender;
    Channel channel;
    const Message *message;
} Envelope;

// False, with what the peer sent, if it should be dropped for that.
typedef bool EnvelopeHandler(void *user, const Envelope *envelope, Error *error);

struct Peer {
    Transport *transport;
    EnvelopeHandler *handle;
    void *user;
    Sender sender;
    bool greeted; // the handshake is over
    bool queued;  // it had to wait its turn in that
    ByteArray input, output;
    int32_t allowance;
    uint32_t beats, silent_beats, backlogged_beats;
    uint32_t stranded_beats;
    uint64_t arrived; // as of the last beat
    uint32_t round_trip_ms;

    Lane *lane; // NULL if there are no datagrams

    bool dropped;
    bool told; // why; so its line lingers, for that to get through
    Error cause;
    void *owner; // for the server or client context
};

// It takes the transport.
Peer *peer_create(Transport *transport, uint8_t ranks, EnvelopeHandler *handle, void *user);
void peer_destroy(Peer *peer, uint32_t linger_ms);

// A message for the stream waits for peer_flush. One that may go either way goes as a datagram
// only if it is sent as one.
void peer_send(Peer *peer, const Message *message);
void peer_send_datagram(Peer *peer, const Message *message);
void peer_flush(Peer *peer);

// Nothing more is sent or taken. The first cause stands. With `tell`, the peer is told it.
PRINTF_LIKE(3, 4) void peer_drop(Peer *peer, bool tell, const char *format, ...);

// Likewise, with a last message in place of a goodbye.
void peer_dismiss(Peer *peer, const Message *last, const char *cause);

// False if it is not from this peer, or is not new.
bool peer_take_datagram(Peer *peer, const Datagram *datagram);
// Call it BEATS_A_SECOND times a second. A faster match calls for more orders, and allows them.
void peer_beat(Peer *peer, uint32_t speed);

// Whether it has so much to read that it should be spared what can wait.
bool peer_is_backlogged(const Peer *peer);
// Whether datagrams get through, both ways.
bool peer_has_datagrams(const Peer *peer);
