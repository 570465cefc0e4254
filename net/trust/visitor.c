// The server's key is judged before a word is said to it, and is remembered only once the server
// has let us in, and has proved the password too, if there is one.
#include "net/trust/visitor.h"

#include <sodium.h>

#include "net/message.h"
#include "net/trust/known_servers.h"
#include "net/trust/password.h"
#include "net/trust/stretch.h"
#include "net/trust/tls.h"
#include "net/trust/vetting.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

struct Visitor {
    uv_loop_t *loop;
    const Identity *identity;
    Identity *own_identity;
    char *address;
    char password[PASSWORD_SIZE];
    Fingerprint expected, remembered, shown;
    Rejection rejection;
};

typedef enum Step {
    STEP_KNOCKED,
    STEP_STRETCHING,
    STEP_ANSWERED,
} Step;

typedef struct Visit {
    Vetting vetting;
    Visitor *visitor;
    Step step;
    Stretch *stretch;
    Note challenge;
    Proof proof;
} Visit;

static void refuse(Visit *visit, Rejection rejection, const char *cause) {
    visit->visitor->rejection = rejection;
    layer_end(&visit->vetting.layer, "%s", cause);
}

static void refuse_key(Visit *visit, Rejection rejection, const Fingerprint *wanted) {
    char is[FINGERPRINT_TEXT_SIZE], was[FINGERPRINT_TEXT_SIZE];
    fingerprint_format(&visit->visitor->shown, is);
    fingerprint_format(wanted, was);
    Error cause;
    error_set(&cause,
              rejection == REJECTION_KEY_CHANGED
                  ? "the server's key has changed, so this may be an impostor: it is %s, and was %s"
                  : "the server has the wrong key, so this may be an impostor: it is %s, not %s",
              is, was);
    refuse(visit, rejection, cause.message);
}

static void begin(Vetting *vetting) {
    Visit *visit = (Visit *)vetting;
    Visitor *visitor = visit->visitor;
    visitor->shown = vetting->layer.line->key;
    bool told = fingerprint_is_set(&visitor->expected);
    const Fingerprint *wanted = told ? &visitor->expected : &visitor->remembered;
    if (fingerprint_is_set(wanted) && !fingerprint_equal(wanted, &visitor->shown)) {
        refuse_key(visit, told ? REJECTION_KEY_WRONG : REJECTION_KEY_CHANGED, wanted);
    } else {
        vetting_tell(vetting, NOTE_KNOCK, NULL, NULL);
    }
}

static void answer(void *user) {
    Visit *visit = user;
    Layer *layer = &visit->vetting.layer;
    const uint8_t *key = stretch_key(visit->stretch);
    if (!key) {
        layer_end(layer, "there was not the memory to stretch the password");
        return;
    }
    visit->proof = proof_begin(layer->line, key);
    if (!proof_finish(&visit->proof, visit->challenge.share, false)) {
        layer_end(layer, "the server's challenge makes no sense");
        return;
    }
    visit->step = STEP_ANSWERED;
    vetting_tell(&visit->vetting, NOTE_ANSWER, visit->proof.share, visit->proof.of_client);
}

static void take_challenge(Visit *visit, const Note *note) {
    Visitor *visitor = visit->visitor;
    if (!*visitor->password) {
        vetting_tell(&visit->vetting, NOTE_NO_PASSWORD, NULL, NULL);
        refuse(visit, REJECTION_PASSWORD_NEEDED, "the match needs a password");
        return;
    }
    visit->step = STEP_STRETCHING;
    visit->challenge = *note;
    visit->stretch = stretch_start(visitor->loop, visitor->password,
                                   &visit->vetting.layer.line->key, answer, visit);
}

static void enter(Visit *visit) {
    Visitor *visitor = visit->visitor;
    visitor->expected = visit->vetting.layer.line->key;
    if (visitor->address && !fingerprint_equal(&visitor->remembered, &visitor->expected)) {
        visitor->remembered = visitor->expected;
        Error error;
        if (!known_servers_remember(visitor->address, &visitor->remembered, &error)) {
            log_print(NULL, LOG_WARNING, "%s; the server's key is not remembered", error.message);
        }
    }
    vetting_pass(&visit->vetting);
}

static bool hear_reply(Visit *visit, const Note *note) {
    if (note->version != PROTOCOL_VERSION) {
        visit->visitor->rejection = REJECTION_VERSION;
        vetting_refuse_version(&visit->vetting, note->version, PROTOCOL_VERSION);
    } else if (note->kind == NOTE_CHALLENGE) {
        take_challenge(visit, note);
    } else if (note->kind == NOTE_ENTER) {
        enter(visit);
    } else {
        return false;
    }
    return true;
}

static bool hear_verdict(Visit *visit, const Note *note) {
    if (note->kind == NOTE_WAIT) {
        visit->vetting.layer.base.stage = TRANSPORT_QUEUING;
    } else if (note->kind == NOTE_WRONG) {
        refuse(visit, REJECTION_PASSWORD_WRONG, "the password is wrong");
    } else if (note->kind != NOTE_ENTER) {
        return false;
    } else if (proof_equal(note->proof, visit->proof.of_server)) {
        enter(visit);
    } else {
        refuse(visit, REJECTION_KEY_WRONG,
               "the server does not know the password, so this may be an impostor");
    }
    return true;
}

static bool hear(Vetting *vetting, const Note *note) {
    Visit *visit = (Visit *)vetting;
    return visit->step == STEP_KNOCKED ? hear_reply(visit, note)
                                       : visit->step == STEP_ANSWERED && hear_verdict(visit, note);
}

static void release(Vetting *vetting) {
    stretch_destroy(((Visit *)vetting)->stretch);
}

Transport *visitor_secure(Visitor *visitor, Transport *line) {
    static const VettingOps OPS = {.begin = begin, .hear = hear, .release = release};
    visitor->rejection = REJECTION_NONE;
    Visit *visit = NEW(Visit);
    visit->visitor = visitor;
    vetting_init(&visit->vetting, &OPS,
                 fingerprint_is_set(&line->key) ? line : tls_connect(line, visitor->identity));
    return &visit->vetting.layer.base;
}

Visitor *visitor_create(const VisitorDef *def, Error *error) {
    Visitor *visitor = NEW(Visitor);
    visitor->loop = def->loop;
    visitor->expected = def->expected;
    visitor->address = def->address ? text_duplicate(def->address) : NULL;
    text_copy(visitor->password, PASSWORD_SIZE, def->password ? def->password : "");
    visitor->own_identity = def->identity ? NULL : identity_load(NULL, error);
    visitor->identity = def->identity ? def->identity : visitor->own_identity;
    if (!visitor->identity ||
        (def->address && !known_servers_find(def->address, &visitor->remembered, error))) {
        visitor_destroy(visitor);
        return NULL;
    }
    return visitor;
}

void visitor_destroy(Visitor *visitor) {
    if (visitor) {
        identity_destroy(visitor->own_identity);
        sodium_memzero(visitor->password, PASSWORD_SIZE);
        free(visitor->address);
        free(visitor);
    }
}

const Identity *visitor_identity(const Visitor *visitor) {
    return visitor->identity;
}

Rejection visitor_rejection(const Visitor *visitor) {
    return visitor->rejection;
}

const Fingerprint *visitor_server_key(const Visitor *visitor) {
    return &visitor->shown;
}
