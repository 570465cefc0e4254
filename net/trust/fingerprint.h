// What an installation is known by: the SHA-256 of its public key.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    FINGERPRINT_SIZE = 32,
    FINGERPRINT_TEXT_SIZE = 2 * FINGERPRINT_SIZE + 1,
};

#define FINGERPRINT_RULE "a key's fingerprint is 64 hexadecimal digits"

typedef struct evp_pkey_st EVP_PKEY;

// Zeroed for none.
typedef struct Fingerprint {
    uint8_t bytes[FINGERPRINT_SIZE];
} Fingerprint;

bool fingerprint_of(const EVP_PKEY *key, Fingerprint *out);
bool fingerprint_is_set(const Fingerprint *fingerprint);
bool fingerprint_equal(const Fingerprint *a, const Fingerprint *b);

// 64 hexadecimal digits. Reading takes either case, and colons or spaces between the bytes.
void fingerprint_format(const Fingerprint *fingerprint, char text[FINGERPRINT_TEXT_SIZE]);
bool fingerprint_parse(const char *text, Fingerprint *out);
