// All that comes before the first message, at a server's guard and at a client's visitor: bytes in
// place of TLS, and the notes inside it.
#include <sodium.h>

#include "net/trust/guard.h"
#include "net/trust/tls.h"
#include "net/trust/vetting.h"
#include "net/trust/visitor.h"
#include "shared/base/memory.h"
#include "tests/fuzz/cable.h"
#include "tests/fuzz/rig.h"

// The first part's number.
typedef enum Party {
    PARTY_GUARD,
    PARTY_LOCKED_GUARD,
    PARTY_VISITOR,
    PARTY_VISITOR_WITH_PASSWORD,
    PARTY_COUNT
} Party;

enum {
    PART_SECURE, // goes through TLS
    PART_RAW,
    PART_HANG_UP,
    PART_KINDS
};

typedef struct Fixture {
    Rig rig;
    Identity *identity;
    Guard *guards[PARTY_VISITOR];
} Fixture;

// The party under test has the near end of one cable, and our own TLS that of the other.
typedef struct Meeting {
    Fixture *fixture;
    Cable theirs, ours;
    Transport *party, *tls;
    bool opened, answered;
} Meeting;

static void *open_fixture(Scratch *scratch) {
    static const Rate UNLIMITED = {1000000, 1000000};
    (void)scratch;
    Fixture *fixture = NEW(Fixture);
    rig_open(&fixture->rig);
    fixture->identity = identity_generate(NULL);
    for (size_t i = 0; i < COUNT_OF(fixture->guards); i++) {
        fixture->guards[i] = guard_create(
            &(GuardDef){&fixture->rig.loop, fixture->identity, 1, UNLIMITED, UNLIMITED});
    }
    guard_set_password(fixture->guards[PARTY_LOCKED_GUARD], "secret");
    return fixture;
}

static void close_fixture(void *user) {
    Fixture *fixture = user;
    for (size_t i = 0; i < COUNT_OF(fixture->guards); i++) {
        guard_destroy(fixture->guards[i]);
    }
    rig_close(&fixture->rig);
    identity_destroy(fixture->identity);
    free(fixture);
}

static void on_opened(void *user) {
    ((Meeting *)user)->opened = true;
}

static void on_answered(void *user, Bytes bytes) {
    (void)bytes;
    ((Meeting *)user)->answered = true;
}

static void on_passed_through(void *user, Bytes bytes) {
    (void)bytes;
    assert_that(((Meeting *)user)->opened, "bytes came through before the handshake was over");
}

static void on_ended(void *user, const char *cause) {
    (void)user;
    assert_true(*cause);
}

static bool carry(Cable *from, Cable *to) {
    ByteArray bytes = from->sent;
    from->sent = (ByteArray){0};
    cable_say_raw(to, bytes_of(&bytes));
    free(bytes.items);
    return bytes.count > 0;
}

// A password is stretched on another thread.
static void settle(Meeting *meeting) {
    Rig *rig = &meeting->fixture->rig;
    while (carry(&meeting->ours, &meeting->theirs) || carry(&meeting->theirs, &meeting->ours) ||
           rig->loop.active_reqs.count > 0) {
        (rig->loop.active_reqs.count > 0 ? rig_wait : rig_turn)(rig);
    }
}

static void take_part(Meeting *meeting, Part part) {
    if (part.kind == PART_SECURE) {
        transport_send(meeting->tls, part.bytes);
        settle(meeting);
    } else if (part.kind == PART_RAW) {
        cable_say_raw(&meeting->theirs, part.bytes);
    } else {
        cable_hang_up(&meeting->theirs);
    }
}

static Visitor *create_visitor(Fixture *fixture, Party party) {
    VisitorDef def = {.loop = &fixture->rig.loop,
                      .password = party == PARTY_VISITOR_WITH_PASSWORD ? "secret" : NULL,
                      .identity = fixture->identity};
    return party >= PARTY_VISITOR ? visitor_create(&def, NULL) : NULL;
}

static bool take(void *user, Bytes input) {
    Fixture *fixture = user;
    Part part;
    if (!part_take(&input, PART_KINDS, &part)) {
        return false;
    }
    Party party = part_number(part) % PARTY_COUNT;
    Visitor *visitor = create_visitor(fixture, party);
    Meeting meeting = {.fixture = fixture};
    Transport *theirs = cable_open(&meeting.theirs, 0, &fixture->rig.sink_address);
    Transport *ours = cable_open(&meeting.ours, 0, &fixture->rig.sink_address);
    meeting.party =
        visitor ? visitor_secure(visitor, theirs) : guard_secure(fixture->guards[party], theirs);
    meeting.tls = (visitor ? tls_accept : tls_connect)(ours, fixture->identity);
    transport_start(meeting.party,
                    (TransportEvents){on_passed_through, on_ended, &meeting, on_opened});
    transport_start(meeting.tls, (TransportEvents){on_answered, on_ended, &meeting, NULL});
    while (part_take(&input, PART_KINDS, &part)) {
        take_part(&meeting, part);
    }
    assert_that(party != PARTY_LOCKED_GUARD || !meeting.opened, "it got in with no password");
    transport_close(meeting.party, 0);
    transport_close(meeting.tls, 0);
    visitor_destroy(visitor);
    rig_turn(&fixture->rig);
    cable_free(&meeting.theirs);
    cable_free(&meeting.ours);
    return meeting.answered;
}

// The share is ristretto255's generator.
static void add_note(Seeds *seeds, NoteKind kind) {
    Note note = {.kind = (uint8_t)kind, .version = PROTOCOL_VERSION};
    crypto_scalarmult_ristretto255_base(note.share, (uint8_t[PROOF_SIZE]){1});
    seeds_add(seeds, PART_SECURE, &note, sizeof note);
}

static void sow(void *fixture, Seeds *seeds) {
    static const NoteKind NOTES[PARTY_COUNT][3] = {
        [PARTY_GUARD] = {NOTE_KNOCK, NOTE_KNOCK, NOTE_KNOCK},
        [PARTY_LOCKED_GUARD] = {NOTE_KNOCK, NOTE_ANSWER, NOTE_NO_PASSWORD},
        [PARTY_VISITOR] = {NOTE_ENTER, NOTE_CHALLENGE, NOTE_WRONG},
        [PARTY_VISITOR_WITH_PASSWORD] = {NOTE_CHALLENGE, NOTE_WAIT, NOTE_ENTER}};
    (void)fixture;
    for (Party party = 0; party < PARTY_COUNT; party++) {
        seeds_begin(seeds);
        seeds_add_number(seeds, PART_RAW, (uint8_t)party);
        for (size_t i = 0; i < COUNT_OF(NOTES[party]); i++) {
            add_note(seeds, NOTES[party][i]);
        }
        seeds_add(seeds, PART_RAW, "\x16\x03\x01\x00\x01\x01", 6);
    }
}

const FuzzTarget FUZZ_handshake = {"handshake", open_fixture, close_fixture,
                                   sow,         take,         .msgpack = false};
