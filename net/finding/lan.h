// The two datagrams of LAN discovery, and a socket for them.
//
// A browser broadcasts a query to LAN_PORT, which all the servers of a machine share. It also sends
// one to each of the next LAN_SLOTS ports on loopback, of which each server takes the first that is
// free: so a machine finds its own matches with no network, and with no broadcast.
#pragma once

#include <uv.h>

#include "net/finding/advert.h"

enum {
    LAN_PORT = 7660,
    LAN_SLOTS = 32,
    LAN_QUERY_SIZE = 320, // padded, so that no answer is longer
    LAN_HOST_SIZE = 46,
};

typedef struct LanPacket {
    bool is_answer;
    uint64_t nonce; // an answer repeats its query's
    // The rest is an answer's.
    uint64_t server;          // drawn when it starts, so that one heard twice is listed once
    char host[LAN_HOST_SIZE]; // the only address that it listens on, or empty
    uint16_t port;
    Advert advert;
} LanPacket;

// Replaces the contents of `out`.
void lan_encode(const LanPacket *packet, ByteArray *out);
bool lan_decode(Bytes bytes, LanPacket *packet);

typedef struct LanSocket LanSocket;

typedef struct LanSocketDef {
    uv_loop_t *loop;
    struct sockaddr_storage address;
    bool shared; // with other programs
    bool broadcasts;
    void (*heard)(void *user, LanSocket *socket, const LanPacket *packet,
                  const struct sockaddr_storage *source);
    void *user;
} LanSocketDef;

// NULL if the address cannot be had.
LanSocket *lan_socket_open(const LanSocketDef *def);
// NULL is allowed.
void lan_socket_close(LanSocket *socket);
// What cannot go at once is lost.
void lan_socket_send(LanSocket *socket, const LanPacket *packet, const struct sockaddr_storage *to);
