// A transport whose far end is the target itself, which so stands where TLS would.
#pragma once

#include "net/datagram.h"
#include "net/message.h"
#include "net/transport.h"
#include "tests/fuzz/target.h"

typedef struct Cable {
    Transport base;
    bool open;
    ByteArray sent; // by the near end
    uint32_t read;  // of that
    Seal seal;      // the far end's
} Cable;

// `key` tells one party from another. With 0, the far end has shown none.
Transport *cable_open(Cable *cable, uint8_t key, const struct sockaddr_storage *address);
void cable_free(Cable *cable);

// From the far end. Each does nothing once the cable is closed.
void cable_say_raw(Cable *cable, Bytes bytes);
void cable_say_framed(Cable *cable, Bytes bytes);
void cable_say(Cable *cable, const Message *message);
void cable_hang_up(Cable *cable);

// The bytes, cut to fit, as a genuine datagram of the far end's. It points into `room`.
Datagram cable_seal(Cable *cable, Bytes plain, uint8_t room[DATAGRAM_MAX_SIZE]);
// Hands that to the Peer that has the near end.
void cable_say_sealed(Cable *cable, Bytes plain);

// The next message from the near end, which must be one that those ranks may send. It lasts until
// more is sent. Release it with message_free.
bool cable_hear(Cable *cable, uint8_t ranks, Message *out);

void seeds_add_message(Seeds *seeds, uint8_t kind, const Message *message);
// As it is inside a datagram's seal.
void seeds_add_cargo(Seeds *seeds, uint8_t kind, const Message *message);
void seeds_add_probe(Seeds *seeds, uint8_t kind);
