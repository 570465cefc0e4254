// Makes a key of a password with Argon2id, which takes 64 MiB and about a tenth of a second,
// and so is done on libuv's pool of threads.
#pragma once

#include <uv.h>

#include "net/trust/fingerprint.h"

enum {
    STRETCHED_SIZE = 32
};

typedef struct Stretch Stretch;

// The server's key is the salt. Blanks round the password, and the way that its accents are
// encoded, make no difference. `done` is called once, from the loop, and may destroy the stretch.
Stretch *stretch_start(uv_loop_t *loop, const char *password, const Fingerprint *server,
                       void (*done)(void *user), void *user);
// Prevents that call. NULL is allowed.
void stretch_destroy(Stretch *stretch);

bool stretch_is_done(const Stretch *stretch);
// Of one that is done: STRETCHED_SIZE bytes, or NULL if there was not the memory.
const uint8_t *stretch_key(const Stretch *stretch);
