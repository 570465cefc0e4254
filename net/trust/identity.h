// An installation's own key, which it shows both as a server and as a client. Once made, any thread
// may use it.
#pragma once

#include "net/trust/fingerprint.h"
#include "shared/base/error.h"
#include "shared/base/log.h"

enum {
    SECRET_SIZE = 32
};

typedef struct Identity Identity;
typedef struct ssl_ctx_st SSL_CTX;

// The user's, made on first use. Where it cannot be kept, it is a temporary one, and the log is
// warned. A file that is damaged or unreadable is an error, and is left as it is.
Identity *identity_load(const Log *log, Error *error);
// A new one, kept nowhere.
Identity *identity_generate(Error *error);
// Transports that were made with it go on working. NULL is allowed.
void identity_destroy(Identity *identity);

const Fingerprint *identity_fingerprint(const Identity *identity);
// A secret that is the same whenever the key and the label are, and tells nothing of the key.
void identity_derive(const Identity *identity, const char *label, uint8_t out[SECRET_SIZE]);
// For TLS 1.3 alone, in which both ends must show a key.
SSL_CTX *identity_context(const Identity *identity);
