// Lets the two ends of one TLS channel show each other that they know the same password. Each sends
// a share, and then a proof that rests on both shares.
#pragma once

#include "net/transport.h"

enum {
    PROOF_SIZE = 32
};

typedef struct Proof {
    uint8_t scalar[PROOF_SIZE]; // secret
    uint8_t share[PROOF_SIZE];
    uint8_t of_client[PROOF_SIZE], of_server[PROOF_SIZE]; // once it is finished
} Proof;

// `tls` has opened, and `stretched` is from stretch_key.
Proof proof_begin(Transport *tls, const uint8_t *stretched);
// False if the other end's share is no share at all.
bool proof_finish(Proof *proof, const uint8_t their_share[PROOF_SIZE], bool as_server);
// Takes the same time wherever they differ.
bool proof_equal(const uint8_t a[PROOF_SIZE], const uint8_t b[PROOF_SIZE]);
