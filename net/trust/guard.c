// A wrong password closes its address for a few seconds, and answers from there wait their turn. It
// is the verdict that waits, right or wrong: were only refusals late, a guesser would open many
// connections and see which is quick. A right answer closes nothing, so a party behind one address
// loses only those seconds for each slip, and a key that has passed before does not wait at all.
#include "net/trust/guard.h"

#include <string.h>

#include "net/address.h"
#include "net/message.h"
#include "net/trust/stretch.h"
#include "net/trust/tls.h"
#include "net/trust/vetting.h"
#include "shared/base/memory.h"

enum {
    PENALTY_MS = 3000,
    MAX_REGULARS = 256,
};

// Handshakes take the time of the thread that serves the match.
static const Rate HANDSHAKES_OF_EACH = {.a_second = 20, .at_once = 100};
static const Rate HANDSHAKES_OF_ALL = {.a_second = 100, .at_once = 400};

typedef enum Step {
    STEP_ARRIVED,
    STEP_KNOCKED,
    STEP_CHALLENGED,
    STEP_ANSWERED,
} Step;

typedef struct Applicant {
    Vetting vetting;
    Guard *guard; // NULL once it has no more to do with it
    uint64_t origin;
    Step step;
    Proof proof;
    Note answer;
} Applicant;

typedef struct Penalty {
    uint64_t origin;
    uint64_t until_ms;
} Penalty;

struct Guard {
    GuardDef def;
    Stretch *password;
    uv_timer_t timer;
    ARRAY(Applicant *) applicants;      // oldest first
    ARRAY(Penalty) penalties;           // the first to end first
    Fingerprint regulars[MAX_REGULARS]; // a ring of keys whose last answer was right
    uint32_t passes;
    Throttles handshakes;
    Throttle all_handshakes;
    OriginTest *is_favoured;
    void *user;
};

static void dismiss(Applicant *applicant) {
    Guard *guard = applicant->guard;
    for (uint32_t i = 0; guard && i < guard->applicants.count; i++) {
        if (guard->applicants.items[i] == applicant) {
            array_remove_range(&guard->applicants, i, 1);
        }
    }
    applicant->guard = NULL;
}

static void turn_away(Applicant *applicant, const char *cause) {
    dismiss(applicant);
    layer_end(&applicant->vetting.layer, "%s", cause);
}

static void let_in(Applicant *applicant) {
    dismiss(applicant);
    vetting_tell(&applicant->vetting, NOTE_ENTER, NULL, applicant->proof.of_server);
    vetting_pass(&applicant->vetting);
}

static const Fingerprint *key_of(const Applicant *applicant) {
    return &applicant->vetting.layer.line->key;
}

static Fingerprint *find_regular(Guard *guard, const Applicant *applicant) {
    for (uint32_t i = 0; i < MAX_REGULARS; i++) {
        if (fingerprint_equal(&guard->regulars[i], key_of(applicant))) {
            return &guard->regulars[i];
        }
    }
    return NULL;
}

static bool must_wait(Guard *guard, const Applicant *applicant) {
    for (uint32_t i = 0; i < guard->penalties.count; i++) {
        if (guard->penalties.items[i].origin == applicant->origin) {
            return !find_regular(guard, applicant);
        }
    }
    return false;
}

static void judge(Guard *guard, Applicant *applicant) {
    Fingerprint *regular = find_regular(guard, applicant);
    if (regular) {
        *regular = (Fingerprint){0};
    }
    if (proof_finish(&applicant->proof, applicant->answer.share, true) &&
        proof_equal(applicant->proof.of_client, applicant->answer.proof)) {
        guard->regulars[guard->passes++ % MAX_REGULARS] = *key_of(applicant);
        let_in(applicant);
    } else {
        array_push(&guard->penalties,
                   (Penalty){applicant->origin, uv_now(guard->def.loop) + guard->def.penalty_ms});
        vetting_tell(&applicant->vetting, NOTE_WRONG, NULL, NULL);
        turn_away(applicant, "it gave a wrong password");
    }
}

static void challenge(Guard *guard, Applicant *applicant) {
    const uint8_t *key = stretch_key(guard->password);
    if (!key) {
        turn_away(applicant, "there was not the memory to stretch the password");
        return;
    }
    applicant->step = STEP_CHALLENGED;
    applicant->proof = proof_begin(applicant->vetting.layer.line, key);
    vetting_tell(&applicant->vetting, NOTE_CHALLENGE, applicant->proof.share, NULL);
}

// False if there is nothing to do for it at present.
static bool attend_to(Guard *guard, Applicant *applicant) {
    Layer *layer = &applicant->vetting.layer;
    if (layer->over) {
        dismiss(applicant);
    } else if (applicant->step == STEP_KNOCKED && !guard->password) {
        let_in(applicant);
    } else if (applicant->step == STEP_KNOCKED && stretch_is_done(guard->password)) {
        challenge(guard, applicant);
    } else if (applicant->step == STEP_ANSWERED && !must_wait(guard, applicant)) {
        judge(guard, applicant);
    } else if (applicant->step == STEP_ANSWERED && layer->base.stage != TRANSPORT_QUEUING) {
        layer->base.stage = TRANSPORT_QUEUING;
        vetting_tell(&applicant->vetting, NOTE_WAIT, NULL, NULL);
    } else {
        return false;
    }
    return true;
}

static void on_timer(uv_timer_t *timer);

static void attend_to_all(void *user) {
    Guard *guard = user;
    uint64_t now = uv_now(guard->def.loop);
    while (guard->penalties.count > 0 && guard->penalties.items[0].until_ms <= now) {
        array_remove_range(&guard->penalties, 0, 1);
    }
    // From the start after each, as the owner that it calls may close any of them.
    for (uint32_t i = 0; i < guard->applicants.count;) {
        i = attend_to(guard, guard->applicants.items[i]) ? 0 : i + 1;
    }
    if (guard->penalties.count > 0) {
        uv_timer_start(&guard->timer, on_timer, guard->penalties.items[0].until_ms - now, 0);
    }
}

static void on_timer(uv_timer_t *timer) {
    attend_to_all(timer->data);
}

static bool hear(Vetting *vetting, const Note *note) {
    Applicant *applicant = (Applicant *)vetting;
    bool knocks = applicant->step == STEP_ARRIVED && note->kind == NOTE_KNOCK;
    if (knocks && note->version != PROTOCOL_VERSION) {
        vetting_tell(vetting, NOTE_OTHER_VERSION, NULL, NULL);
        vetting_refuse_version(vetting, PROTOCOL_VERSION, note->version);
    } else if (applicant->step == STEP_CHALLENGED && note->kind == NOTE_NO_PASSWORD) {
        turn_away(applicant, "it had no password");
    } else if (knocks || (applicant->step == STEP_CHALLENGED && note->kind == NOTE_ANSWER)) {
        applicant->step = knocks ? STEP_KNOCKED : STEP_ANSWERED;
        applicant->answer = *note;
        attend_to_all(applicant->guard);
    } else {
        return false;
    }
    return true;
}

static void release(Vetting *vetting) {
    dismiss((Applicant *)vetting);
}

static bool may_shake_hands(void *user) {
    Applicant *applicant = user;
    Guard *guard = applicant->guard;
    uint64_t now = guard ? uv_now(guard->def.loop) : 0;
    return guard &&
           throttle_allow(throttles_find(&guard->handshakes, applicant->origin),
                          guard->def.handshakes, 1, now) &&
           ((guard->is_favoured && guard->is_favoured(guard->user, applicant->origin)) ||
            throttle_allow(&guard->all_handshakes, guard->def.all_handshakes, 1, now));
}

void guard_favour(Guard *guard, OriginTest *test, void *user) {
    guard->is_favoured = test;
    guard->user = user;
}

Transport *guard_secure(Guard *guard, Transport *line) {
    static const VettingOps OPS = {.hear = hear, .release = release};
    Applicant *applicant = NEW(Applicant);
    applicant->guard = guard;
    applicant->origin = address_origin(&line->address);
    Transport *tls = tls_accept(line, guard->def.identity);
    tls_ration(tls, may_shake_hands, applicant);
    vetting_init(&applicant->vetting, &OPS, tls);
    array_push(&guard->applicants, applicant);
    return &applicant->vetting.layer.base;
}

Guard *guard_create(const GuardDef *def) {
    Guard *guard = NEW(Guard);
    guard->def = *def;
    guard->def.penalty_ms = def->penalty_ms ? def->penalty_ms : PENALTY_MS;
    guard->def.handshakes = def->handshakes.a_second ? def->handshakes : HANDSHAKES_OF_EACH;
    guard->def.all_handshakes =
        def->all_handshakes.a_second ? def->all_handshakes : HANDSHAKES_OF_ALL;
    throttles_init(&guard->handshakes);
    uv_timer_init(def->loop, &guard->timer);
    guard->timer.data = guard;
    return guard;
}

static void turn_away_from(Guard *guard, Step first, const char *cause) {
    for (uint32_t i = 0; i < guard->applicants.count;) {
        if (guard->applicants.items[i]->step >= first) {
            turn_away(guard->applicants.items[i], cause);
            i = 0;
        } else {
            i++;
        }
    }
}

static void on_closed(uv_handle_t *handle) {
    Guard *guard = handle->data;
    array_free(&guard->applicants);
    array_free(&guard->penalties);

    free(guard);
}

void guard_destroy(Guard *guard) {
    if (guard) {
        turn_away_from(guard, STEP_ARRIVED, "the port was closed");
        stretch_destroy(guard->password);
        uv_close((uv_handle_t *)&guard->timer, on_closed);
    }
}

void guard_set_password(Guard *guard, const char *password) {
    turn_away_from(guard, STEP_KNOCKED, "the password was changed");
    memset(guard->regulars, 0, sizeof guard->regulars);
    stretch_destroy(guard->password);
    guard->password = NULL;
    if (password && *password) {
        guard->password =
            stretch_start(guard->def.loop, password, identity_fingerprint(guard->def.identity),
                          attend_to_all, guard);
    }
}

bool guard_has_password(const Guard *guard) {
    return guard->password != NULL;
}
