// Encrypts and authenticates the datagrams of one connection, and takes none of them twice.
#pragma once

#include "net/codec.h"

enum {
    SEAL_ID_SIZE = 4,
    SEAL_KEY_SIZE = 32,
    SEAL_OVERHEAD = SEAL_ID_SIZE + 4 + 16, // with the counter and the tag
    SEAL_WINDOW = 1024,                    // how many others may overtake a datagram
};

typedef struct SealKeys {
    uint8_t id[SEAL_ID_SIZE]; // goes in clear, and tells a server whose keys to try
    uint8_t outgoing[SEAL_KEY_SIZE], incoming[SEAL_KEY_SIZE];
} SealKeys;

// Starts as its keys and zeroes. No two may be given the same keys.
typedef struct Seal {
    SealKeys keys;
    uint32_t sent, newest;           // counters start at 1
    uint64_t seen[SEAL_WINDOW / 64]; // a ring of bits, by counter
} Seal;

typedef enum Unsealed {
    UNSEALED_NOTHING, // it is foreign, altered, a copy, or too old to tell
    UNSEALED_LATE,
    UNSEALED_NEWEST,
} Unsealed;

// `out` gets SEAL_OVERHEAD more bytes than `plain` has. False once the counter has run out.
bool seal_close(Seal *seal, Bytes plain, uint8_t *out);
// Anything at all may be in the bytes. `out` gets SEAL_OVERHEAD fewer.
Unsealed seal_open(Seal *seal, Bytes sealed, uint8_t *out);
