#include "net/trust/stretch.h"

#include <string.h>

#include <sodium.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include "net/trust/password.h"
#include "net/trust/text_file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    // Both ends must agree on these, so they are not left to libsodium's defaults.
    PASSES = 2,
    MEMORY = 64 << 20,
    COMPOSED_SIZE = 4 * PASSWORD_SIZE,
};

struct Stretch {
    uv_work_t work;
    char password[COMPOSED_SIZE];
    Fingerprint salt;
    uint8_t key[STRETCHED_SIZE];
    bool succeeded, finished;
    void (*done)(void *user); // NULL once it is destroyed
    void *user;
};

// Bytes that are not UTF-8 are left as they are.
static void compose(char password[COMPOSED_SIZE]) {
    UErrorCode status = U_ZERO_ERROR;
    UChar wide[COMPOSED_SIZE], composed[COMPOSED_SIZE];
    int32_t length = 0;
    u_strFromUTF8(wide, COMPOSED_SIZE, &length, password, -1, &status);
    const UNormalizer2 *normaliser = unorm2_getNFCInstance(&status);
    length = unorm2_normalize(normaliser, wide, length, composed, COMPOSED_SIZE, &status);
    u_strToUTF8(password, COMPOSED_SIZE - 1, NULL, composed, length, &status);
}

static void work(uv_work_t *request) {
    Stretch *stretch = request->data;
    compose(stretch->password);
    const char *password = text_file_trim(stretch->password);
    stretch->succeeded =
        crypto_pwhash(stretch->key, STRETCHED_SIZE, password, strlen(password), stretch->salt.bytes,
                      PASSES, MEMORY, crypto_pwhash_ALG_ARGON2ID13) == 0;
    sodium_memzero(stretch->password, sizeof stretch->password);
}

static void after_work(uv_work_t *request, int status) {
    (void)status;
    Stretch *stretch = request->data;
    stretch->finished = true;
    if (stretch->done) {
        stretch->done(stretch->user);
    } else {
        stretch_destroy(stretch);
    }
}

Stretch *stretch_start(uv_loop_t *loop, const char *password, const Fingerprint *server,
                       void (*done)(void *user), void *user) {
    Stretch *stretch = NEW(Stretch);
    *stretch = (Stretch){.work.data = stretch, .salt = *server, .done = done, .user = user};
    text_copy(stretch->password, PASSWORD_SIZE, password);
    uv_queue_work(loop, &stretch->work, work, after_work);
    return stretch;
}

void stretch_destroy(Stretch *stretch) {
    if (stretch && stretch->finished) {
        sodium_memzero(stretch, sizeof *stretch);
        free(stretch);
    } else if (stretch) {
        stretch->done = NULL;
        uv_cancel((uv_req_t *)&stretch->work); // after_work comes either way
    }
}

bool stretch_is_done(const Stretch *stretch) {
    return stretch->finished;
}

const uint8_t *stretch_key(const Stretch *stretch) {
    return stretch->succeeded ? stretch->key : NULL;
}
