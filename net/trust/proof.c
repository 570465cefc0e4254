// The construction is CPace's, on ristretto255: a Diffie-Hellman exchange whose generator is a hash
// of the password and the channel. A plain MAC would let a false server try passwords at leisure
// against one proof; here a connection tests one guess, and leaves nothing to test another with.
// A man in the middle has two channels, and so two generators, and cannot pass a proof on.
#include "net/trust/proof.h"

#include <string.h>

#include <sodium.h>

#include "net/trust/stretch.h"
#include "net/trust/tls.h"

Proof proof_begin(Transport *tls, const uint8_t *stretched) {
    uint8_t channel[PROOF_SIZE], hash[crypto_core_ristretto255_HASHBYTES], generator[PROOF_SIZE];
    tls_export(tls, "EXPERIMENTAL salient password", channel, sizeof channel);
    crypto_generichash(hash, sizeof hash, channel, sizeof channel, stretched, STRETCHED_SIZE);
    crypto_core_ristretto255_from_hash(generator, hash);
    Proof proof = {0};
    crypto_core_ristretto255_scalar_random(proof.scalar);
    if (crypto_scalarmult_ristretto255(proof.share, proof.scalar, generator) != 0) {
        memset(proof.share, 0, PROOF_SIZE); // which the other end refuses
    }
    return proof;
}

bool proof_finish(Proof *proof, const uint8_t their_share[PROOF_SIZE], bool as_server) {
    uint8_t secret[PROOF_SIZE], shares[2][PROOF_SIZE], proofs[2][PROOF_SIZE];
    if (crypto_scalarmult_ristretto255(secret, proof->scalar, their_share) != 0) {
        return false;
    }
    memcpy(shares[as_server], proof->share, PROOF_SIZE);
    memcpy(shares[!as_server], their_share, PROOF_SIZE);
    crypto_generichash((uint8_t *)proofs, sizeof proofs, (const uint8_t *)shares, sizeof shares,
                       secret, sizeof secret);
    memcpy(proof->of_client, proofs[0], PROOF_SIZE);
    memcpy(proof->of_server, proofs[1], PROOF_SIZE);
    return true;
}

bool proof_equal(const uint8_t a[PROOF_SIZE], const uint8_t b[PROOF_SIZE]) {
    return sodium_memcmp(a, b, PROOF_SIZE) == 0;
}
