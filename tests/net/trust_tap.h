// Stands between one client and its server, and keeps a copy of all that passes.
#pragma once

#include "tests/net/trust_rig.h"

typedef ARRAY(ByteArray) Packets;

typedef struct Tap {
    Rig *rig;
    Door door;
    struct sockaddr_storage datagram_address;
    const Identity *identity; // if set, it ends TLS with this key on both sides
    bool spoils;              // changes a bit of each thing that the client writes
    bool withholds;           // keeps the client's datagrams, and passes none on
    ByteArray stream;         // both ways
    Packets up, down;

    struct sockaddr_storage server, server_datagrams, client_datagrams;
    Transport *to_client, *to_server;
    DatagramSocket *front, *back;
} Tap;

void tap_open(Tap *tap, Rig *rig, const struct sockaddr_storage *server,
              const struct sockaddr_storage *server_datagrams);
// Before the rig.
void tap_close(Tap *tap);

// The client's datagrams come from a new port from now on, as when a NAT forgets it.
void tap_move(Tap *tap);
bool tap_saw(const Tap *tap, const char *text);

Bytes packet_bytes(const ByteArray *packet);
// A DatagramReceiver, whose user is a Packets.
void packets_keep(void *user, const Datagram *datagram);
void packets_free(Packets *packets);
