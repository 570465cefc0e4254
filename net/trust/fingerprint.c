#include "net/trust/fingerprint.h"

#include <string.h>

#include <openssl/x509.h>
#include <sodium.h>

bool fingerprint_of(const EVP_PKEY *key, Fingerprint *out) {
    uint8_t *encoded = NULL;
    int size = i2d_PUBKEY(key, &encoded);
    if (size > 0) {
        crypto_hash_sha256(out->bytes, encoded, (size_t)size);
    }
    OPENSSL_free(encoded);
    return size > 0;
}

bool fingerprint_is_set(const Fingerprint *fingerprint) {
    return !fingerprint_equal(fingerprint, &(Fingerprint){0});
}

bool fingerprint_equal(const Fingerprint *a, const Fingerprint *b) {
    return memcmp(a->bytes, b->bytes, FINGERPRINT_SIZE) == 0;
}

void fingerprint_format(const Fingerprint *fingerprint, char text[FINGERPRINT_TEXT_SIZE]) {
    sodium_bin2hex(text, FINGERPRINT_TEXT_SIZE, fingerprint->bytes, FINGERPRINT_SIZE);
}

bool fingerprint_parse(const char *text, Fingerprint *out) {
    Fingerprint read;
    size_t size;
    if (sodium_hex2bin(read.bytes, FINGERPRINT_SIZE, text, strlen(text), ": ", &size, NULL) != 0 ||
        size != FINGERPRINT_SIZE || !fingerprint_is_set(&read)) {
        return false;
    }
    *out = read;
    return true;
}
