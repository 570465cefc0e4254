// A wrong password closes its address for a few seconds, and answers from there wait their turn. It
// is the verdict that waits, right or wrong: were only refusals late, a guesser would open many
// connections and see which is quick. A right answer closes nothing, so a party behind one address
// loses only those seconds for each slip, and a key that has passed before does not wait at all.
#include "net/trust/guard.h"

#include "net/address.h"
#include "net/message.h"
#include "net/trust/stretch.h"
#include "net/trust/tls.h"
#include "net/trust/vetting.h"
#include "shared/base/memory.h"

enum {
    MAX_REGULARS = 256
};

typedef enum Step {
    STEP_ARRIVED,
    STEP_KNOCKED,
    STEP_CHALLENGED,
    STEP_ANSWERED,
} Step;

typedef struct Applicant {
    Vetting vetting;
    Guard *guard; // NULL once it has no more to do with it
    Step step;
    Proof proof;
    Note answer;
} Applicant;

typedef struct Penalty {
    AddressRange range;
    uint64_t until_ms;
} Penalty;

struct Guard {
    GuardDef def;
    Stretch *password;
    uv_timer_t timer;
    ARRAY(Applicant *) applicants; // oldest first
    ARRAY(Penalty) penalties;      // the first to end first
    ARRAY(Fingerprint) regulars;   // keys whose last answer was right, oldest first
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

static const Transport *line_of(const Applicant *applicant) {
    return applicant->vetting.layer.line;
}

static Fingerprint *find_regular(const Guard *guard, const Applicant *applicant) {
    for (uint32_t i = 0; i < guard->regulars.count; i++) {
        if (fingerprint_equal(&guard->regulars.items[i], &line_of(applicant)->key)) {
            return &guard->regulars.items[i];
        }
    }
    return NULL;
}

static bool must_wait(const Guard *guard, const Applicant *applicant) {
    for (uint32_t i = 0; i < guard->penalties.count; i++) {
        if (address_range_has(&guard->penalties.items[i].range, &line_of(applicant)->address)) {
            return !find_regular(guard, applicant);
        }
    }
    return false;
}

static void judge(Guard *guard, Applicant *applicant) {
    const Fingerprint *regular = find_regular(guard, applicant);
    if (regular || guard->regulars.count == MAX_REGULARS) {
        uint32_t index = regular ? (uint32_t)(regular - guard->regulars.items) : 0;
        array_remove_range(&guard->regulars, index, 1);
    }
    if (proof_finish(&applicant->proof, applicant->answer.share, true) &&
        proof_equal(applicant->proof.of_client, applicant->answer.proof)) {
        array_push(&guard->regulars, line_of(applicant)->key);
        let_in(applicant);
    } else {
        array_push(&guard->penalties, (Penalty){address_range_of(&line_of(applicant)->address),
                                                uv_now(guard->def.loop) + guard->def.penalty_ms});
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

Transport *guard_secure(Guard *guard, Transport *line) {
    static const VettingOps OPS = {.hear = hear, .release = release};
    Applicant *applicant = NEW(Applicant);
    applicant->guard = guard;
    vetting_init(&applicant->vetting, &OPS, tls_accept(line, guard->def.identity));
    array_push(&guard->applicants, applicant);
    return &applicant->vetting.layer.base;
}

Guard *guard_create(const GuardDef *def) {
    Guard *guard = NEW(Guard);
    guard->def = *def;
    guard->def.penalty_ms = def->penalty_ms ? def->penalty_ms : GUARD_PENALTY_MS;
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
    array_free(&guard->regulars);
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
    guard->regulars.count = 0;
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
