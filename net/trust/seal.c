// A datagram is the id and a counter, which together are the nonce, then ChaCha20-Poly1305.
#include "net/trust/seal.h"

#include <arpa/inet.h>
#include <string.h>

#include <sodium.h>

enum {
    HEADER_SIZE = SEAL_OVERHEAD - crypto_aead_chacha20poly1305_IETF_ABYTES,
    NONCE_SIZE = crypto_aead_chacha20poly1305_IETF_NPUBBYTES,
};

bool seal_close(Seal *seal, Bytes plain, uint8_t *out) {
    if (seal->sent == UINT32_MAX) {
        return false;
    }
    uint32_t counter = htonl(++seal->sent);
    uint8_t nonce[NONCE_SIZE] = {0};
    memcpy(nonce, seal->keys.id, SEAL_ID_SIZE);
    memcpy(nonce + SEAL_ID_SIZE, &counter, sizeof counter);
    memcpy(out, nonce, HEADER_SIZE);
    crypto_aead_chacha20poly1305_ietf_encrypt(out + HEADER_SIZE, NULL, plain.data, plain.size, NULL,
                                              0, NULL, nonce, seal->keys.outgoing);
    return true;
}

static uint64_t *word_of(Seal *seal, uint32_t counter) {
    return &seal->seen[counter % SEAL_WINDOW / 64];
}

static uint64_t bit_of(uint32_t counter) {
    return (uint64_t)1 << counter % 64;
}

static bool is_fresh(Seal *seal, uint32_t counter) {
    return counter > seal->newest ||
           (seal->newest - counter < SEAL_WINDOW && !(*word_of(seal, counter) & bit_of(counter)));
}

static Unsealed record(Seal *seal, uint32_t counter) {
    bool newest = counter > seal->newest;
    for (uint32_t i = 0; newest && i < counter - seal->newest && i < SEAL_WINDOW; i++) {
        *word_of(seal, counter - i) &= ~bit_of(counter - i);
    }
    *word_of(seal, counter) |= bit_of(counter);
    seal->newest = newest ? counter : seal->newest;
    return newest ? UNSEALED_NEWEST : UNSEALED_LATE;
}

Unsealed seal_open(Seal *seal, Bytes sealed, uint8_t *out) {
    if (sealed.size < SEAL_OVERHEAD || memcmp(sealed.data, seal->keys.id, SEAL_ID_SIZE) != 0) {
        return UNSEALED_NOTHING;
    }
    uint8_t nonce[NONCE_SIZE] = {0};
    uint32_t counter;
    memcpy(nonce, sealed.data, HEADER_SIZE);
    memcpy(&counter, nonce + SEAL_ID_SIZE, sizeof counter);
    counter = ntohl(counter);
    bool genuine = is_fresh(seal, counter) &&
                   crypto_aead_chacha20poly1305_ietf_decrypt(
                       out, NULL, NULL, sealed.data + HEADER_SIZE, sealed.size - HEADER_SIZE, NULL,
                       0, nonce, seal->keys.incoming) == 0;
    return genuine ? record(seal, counter) : UNSEALED_NOTHING;
}
