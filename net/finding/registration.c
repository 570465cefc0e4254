#include "net/finding/registration.h"

#include <sodium.h>

#include "net/finding/enquiry.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    QUICKEST_MS = 500,    // between two memos, and before the first retry
    HEARTBEAT_MS = 10000, // also keeps a NAT from forgetting the line
    PATIENCE_MS = 25000,
    SLOWEST_RETRY_MS = 30000,
    RECHECK_MS = 60000, // while it is unreachable: its host may be opening the port by hand
    MAX_PICKUPS = 16,
};

// A connection on its way to a guest who waits at the directory.
typedef struct Pickup {
    Gate *gate;
    Enquiry *enquiry; // NULL if the place is free
    struct sockaddr_storage guest;
} Pickup;

struct Registration {
    RegistrationDef def;
    RegistrationStatus status;
    Enquiry *enquiry;
    Memo memo; // as last sent
    uint16_t outer_port;
    uint64_t sent_ms, checked_ms, retry_ms;
    uint32_t pause_ms;
    Pickup pickups[MAX_PICKUPS];
};

static void on_picked_up(void *user, Transport *line) {
    Pickup *pickup = user;
    pickup->enquiry = NULL;
    line->address = pickup->guest;
    gate_adopt(pickup->gate, line);
}

static void on_pickup_failed(void *user, const char *cause) {
    (void)cause;
    ((Pickup *)user)->enquiry = NULL;
}

// The directory's name is not looked up again: it may stand for several machines.
static void pick_up(Registration *registration, const Memo *ring) {
    for (Pickup *pickup = registration->pickups; pickup < registration->pickups + MAX_PICKUPS;
         pickup++) {
        if (!pickup->enquiry) {
            Place directory = place_of(enquiry_address(registration->enquiry));
            *pickup = (Pickup){.gate = registration->def.gate, .guest = ring->address};
            pickup->enquiry =
                enquiry_start(&(EnquiryDef){.loop = registration->def.loop,
                                            .directory = &directory,
                                            .first = {MEMO_ANSWER, .ticket = ring->ticket},
                                            .through = on_picked_up,
                                            .failed = on_pickup_failed,
                                            .user = pickup});
            return;
        }
    }
}

static void on_heard(void *user, const Memo *memo) {
    Registration *registration = user;
    if (memo->kind == MEMO_RING) {
        pick_up(registration, memo);
    } else if (memo->kind == MEMO_VERDICT && memo->check == registration->memo.check) {
        registration->pause_ms = QUICKEST_MS;
        registration->status = (RegistrationStatus){.match = registration->status.match,
                                                    .registered = true,
                                                    .reachable = memo->reachable,
                                                    .relays = memo->relays,
                                                    .address = memo->address};
    }
}

// The pause is partly random, so that a directory's hosts do not all come back at once.
static void on_failed(void *user, const char *cause) {
    Registration *registration = user;
    registration->enquiry = NULL;
    uint32_t pause = registration->pause_ms;
    registration->retry_ms =
        uv_now(registration->def.loop) + pause - randombytes_uniform(pause / 2);
    registration->pause_ms = MIN(2 * pause, SLOWEST_RETRY_MS);
    char name[PLACE_TEXT_SIZE];
    place_format(&registration->def.directory, name);
    registration->status.registered = false;
    error_set(&registration->status.error, "the directory %s: %s", name, cause);
}

static void ask_for_check(Registration *registration, uint64_t now) {
    registration->memo.check++;
    registration->checked_ms = now;
}

static void send_memo(Registration *registration, uint64_t now) {
    registration->sent_ms = now;
    registration->memo.advert = *registration->def.advert;
    if (registration->enquiry) {
        enquiry_send(registration->enquiry, &registration->memo);
        return;
    }
    registration->enquiry = enquiry_start(&(EnquiryDef){.loop = registration->def.loop,
                                                        .directory = &registration->def.directory,
                                                        .first = registration->memo,
                                                        .patience_ms = PATIENCE_MS,
                                                        .heard = on_heard,
                                                        .failed = on_failed,
                                                        .user = registration});
}

void registration_beat(Registration *registration, uint16_t outer_port) {
    uint64_t now = uv_now(registration->def.loop);
    RegistrationStatus *status = &registration->status;
    if (outer_port != registration->outer_port) {
        registration->outer_port = outer_port;
        registration->memo.port =
            outer_port ? outer_port : address_port(gate_address(registration->def.gate));
        status->registered = false;
        ask_for_check(registration, now);
    } else if (status->registered && !status->reachable &&
               now - registration->checked_ms >= RECHECK_MS) {
        ask_for_check(registration, now);
    }
    bool pressing =
        !status->registered || !advert_equal(&registration->memo.advert, registration->def.advert);
    uint64_t due = !registration->enquiry ? registration->retry_ms
                   : pressing             ? registration->sent_ms + QUICKEST_MS
                                          : registration->sent_ms + HEARTBEAT_MS;
    if (now >= due) {
        send_memo(registration, now);
    }
}

// The same for the same server, so that its invite outlasts a restart, and of no use to a directory
// anywhere but there.
static void derive_secret(const RegistrationDef *def, uint8_t secret[SECRET_SIZE]) {
    char directory[PLACE_TEXT_SIZE], gate[ADDRESS_TEXT_SIZE];
    place_format(&def->directory, directory);
    address_format(gate_address(def->gate), gate);
    char *label = text_format("directory %s %s", directory, gate);
    identity_derive(gate_identity(def->gate), label, secret);
    free(label);
}

Registration *registration_open(const RegistrationDef *def) {
    Registration *registration = NEW(Registration);
    registration->def = *def;
    registration->pause_ms = QUICKEST_MS;
    registration->memo = (Memo){.kind = MEMO_REGISTER,
                                .port = address_port(gate_address(def->gate)),
                                .listed = def->listed,
                                .key = *identity_fingerprint(gate_identity(def->gate))};
    derive_secret(def, registration->memo.secret);
    registration->status.match = memo_match_of(registration->memo.secret);
    ask_for_check(registration, uv_now(def->loop));
    return registration;
}

void registration_close(Registration *registration) {
    if (registration) {
        enquiry_close(registration->enquiry);
        for (int i = 0; i < MAX_PICKUPS; i++) {
            enquiry_close(registration->pickups[i].enquiry);
        }
        free(registration);
    }
}

const RegistrationStatus *registration_status(const Registration *registration) {
    return &registration->status;
}
