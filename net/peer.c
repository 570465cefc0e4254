#include "net/peer.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

static bool is_server(const Peer *peer) {
    return peer->sender.ranks & FROM_SERVER;
}

static size_t frame_limit(const Peer *peer) {
    if (!peer->greeted) {
        return FRAME_LIMIT_STRANGER;
    }
    return is_server(peer) ? FRAME_LIMIT_SERVER : FRAME_LIMIT_MEMBER;
}

static bool pay_for(Peer *peer, const Message *message, size_t size, Error *error) {
    if (is_server(peer) || peer->transport->local) {
        return true;
    }
    peer->allowance -= message_info(message->kind)->cost + (int32_t)(size / ALLOWANCE_BYTES);
    return peer->allowance >= 0 || error_set(error, TOO_MANY_MESSAGES);
}

static void take_message(Peer *peer, Bytes bytes, Channel channel) {
    Message message;
    Error error;
    bool taken = message_decode(bytes, peer->sender.ranks, channel, &message, &error);
    if (taken) {
        Envelope envelope = {peer, peer->sender, channel, &message};
        taken = pay_for(peer, &message, bytes.size, &error) &&
                peer->handle(peer->user, &envelope, &error);
        message_free(&message);
    }
    if (!taken) {
        peer_drop(peer, true, "the %s sent %s", is_server(peer) ? "server" : "client",
                  error.message);
    }
}

static void on_received(void *user, Bytes bytes) {
    Peer *peer = user;
    if (peer->dropped) {
        return;
    }
    peer->silent_beats = 0;
    array_append(&peer->input, bytes.data, bytes.size);
    Bytes rest = {peer->input.items, peer->input.count}, message;
    FrameState state = FRAME_WHOLE;
    while (!peer->dropped &&
           (state = frame_take(&rest, frame_limit(peer), &message)) == FRAME_WHOLE) {
        take_message(peer, message, BY_STREAM);
    }
    if (state == FRAME_TOO_LONG) {
        peer_drop(peer, true, peer->greeted ? "a message was too long" : NOT_OUR_PROTOCOL);
    }
    array_remove_range(&peer->input, 0, peer->input.count - (uint32_t)rest.size);
}

static void on_ended(void *user, const char *cause) {
    peer_drop(user, false, "%s", cause);
}

Peer *peer_create(Transport *transport, uint8_t ranks, EnvelopeHandler *handle, void *user) {
    Peer *peer = NEW(Peer);
    *peer = (Peer){.transport = transport,
                   .handle = handle,
                   .user = user,
                   .sender = {ranks, PLAYER_NONE},
                   .allowance = ALLOWANCE_MOST};
    transport_start(transport,
                    (TransportEvents){.received = on_received, .ended = on_ended, .user = peer});
    return peer;
}

void peer_destroy(Peer *peer, uint32_t linger_ms) {
    peer_flush(peer);
    transport_close(peer->transport, linger_ms);
    lane_destroy(peer->lane);
    array_free(&peer->input);
    array_free(&peer->output);
    free(peer);
}

void peer_send(Peer *peer, const Message *message) {
    if (!peer->dropped) {
        message_encode_frame(message, &peer->output);
    }
}

void peer_send_datagram(Peer *peer, const Message *message) {
    if (!peer->dropped && peer->lane) {
        lane_send(peer->lane, message);
    }
}

void peer_flush(Peer *peer) {
    if (peer->output.count == 0) {
        return;
    }
    if (transport_queued(peer->transport) > QUEUE_LIMIT) {
        peer_drop(peer, false, "it does not read what it is sent");
    } else {
        transport_send(peer->transport, (Bytes){peer->output.items, peer->output.count});
    }
    peer->output.count = 0;
}

void peer_drop(Peer *peer, bool tell, const char *format, ...) {
    if (peer->dropped) {
        return;
    }
    char cause[2 * REASON_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    text_make_printable(cause);
    text_copy(peer->cause.message, sizeof peer->cause.message, cause);
    if (tell) {
        Message goodbye = {.kind = MESSAGE_GOODBYE};
        text_copy(goodbye.goodbye, sizeof goodbye.goodbye, cause);
        peer_send(peer, &goodbye);
        peer->told = true;
    }
    peer->dropped = true;
}

void peer_dismiss(Peer *peer, const Message *last, const char *cause) {
    peer->told |= !peer->dropped;
    peer_send(peer, last);
    peer_drop(peer, false, "%s", cause);
}

bool peer_take_datagram(Peer *peer, const Datagram *datagram) {
    Bytes message;
    if (peer->dropped || !peer->lane || !lane_take(peer->lane, datagram, &message)) {
        return false;
    }
    if (message.size > 0) {
        take_message(peer, message, BY_DATAGRAM);
    }
    return true;
}

static void check_handshake(Peer *peer) {
    TransportStage stage = peer->transport->stage;
    peer->queued = peer->queued || stage == TRANSPORT_QUEUING;
    uint32_t limit = peer->queued ? QUEUING_BEATS : HANDSHAKE_BEATS;
    if (peer->beats >= limit) {
        peer_drop(peer, true, "%s in %u s",
                  stage == TRANSPORT_QUEUING ? "the password's turn did not come"
                                             : "no greeting came",
                  limit / BEATS_A_SECOND);
    }
}

// Datagrams follow a client to a new address, but its stream is left behind. A line that is only
// slow still brings a byte now and then, and is allowed two round trips more.
static void check_stream(Peer *peer) {
    uint64_t arrived = transport_arrived(peer->transport);
    bool stranded = arrived == peer->arrived && peer_has_datagrams(peer);
    peer->arrived = arrived;
    peer->stranded_beats = stranded ? peer->stranded_beats + 1 : 0;
    if (peer->stranded_beats >=
        STRANDED_BEATS + 2 * BEATS_A_SECOND * (uint64_t)peer->round_trip_ms / 1000) {
        peer_drop(peer, false, "only datagrams came through");
    }
}

void peer_beat(Peer *peer, uint32_t speed) {
    peer->beats++;
    peer->silent_beats++;
    peer->backlogged_beats = peer_is_backlogged(peer) ? peer->backlogged_beats + 1 : 0;
    if (peer->lane && !peer->dropped) {
        lane_beat(peer->lane);
    }
    int32_t earned = ALLOWANCE_A_SECOND / BEATS_A_SECOND * (int32_t)MAX(speed / SPEED_NORMAL, 1);
    peer->allowance = MIN(peer->allowance + earned, ALLOWANCE_MOST);
    if (peer->transport->local) {
        return;
    }
    if (is_server(peer)) {
        check_stream(peer);
    }
    if (!peer->greeted) {
        check_handshake(peer);
    } else if (peer->silent_beats > SILENCE_BEATS) {
        peer_drop(peer, true, "nothing came for %d s", SILENCE_BEATS / BEATS_A_SECOND);
    } else if (peer->backlogged_beats > BACKLOG_BEATS) {
        peer_drop(peer, false, "it does not keep up with what it is sent");
    }
}

bool peer_is_backlogged(const Peer *peer) {
    return transport_queued(peer->transport) + peer->output.count > QUEUE_BACKLOGGED;
}

bool peer_has_datagrams(const Peer *peer) {
    return peer->lane && lane_is_up(peer->lane);
}
