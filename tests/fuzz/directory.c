// Memos, over real sockets: from several callers to a real directory, and from a false directory to
// a real host and a real browser.
#include "server/directory/directory.h"

#include <netinet/tcp.h>
#include <unistd.h>

#include "net/finding/browser.h"
#include "net/finding/memo.h"
#include "net/finding/registration.h"
#include "shared/base/memory.h"
#include "tests/fuzz/rig.h"
#include "tests/fuzz/target.h"

enum {
    CALLERS = 5,
    MEMO_HEADER = 2
};

// Each part is a memo without its length. The kinds below CALLERS say who sends it to the
// directory.
enum {
    PART_TO_HOST = CALLERS,
    PART_TO_BROWSER,
    PART_HANG_UP, // its number says who
    PART_STREAM,  // bytes with lengths of their own, for the reader alone
    PART_KINDS
};

typedef struct Fixture {
    Rig rig;
    Gate *gate;
    int listener; // the false directory
    Place place;
    int closed; // a port of ours that refuses: the only one that the directory may try
    struct sockaddr_storage closed_address;
} Fixture;

typedef struct Talk {
    Fixture *fixture;
    Directory *directory;
    Registration *host;
    Browser *browser;
    int lines[PART_HANG_UP]; // by kind; 0 if it is not open
    uint64_t ticket;         // of the last ring
} Talk;

static void *open_fixture(Scratch *scratch) {
    (void)scratch;
    Fixture *fixture = NEW(Fixture);
    rig_open(&fixture->rig);
    fixture->gate = gate_open(&fixture->rig.loop, "127.0.0.1", 0, NULL);
    struct sockaddr_storage address;
    fixture->listener = rig_socket(SOCK_STREAM, 0, &address);
    fixture->place = place_of(&address);
    fixture->closed = rig_socket(SOCK_STREAM, 0, &fixture->closed_address);
    assert_true(fixture->gate && fixture->closed >= 0 && listen(fixture->listener, SOMAXCONN) == 0);
    return fixture;
}

static void close_fixture(void *user) {
    Fixture *fixture = user;
    close(fixture->listener);
    close(fixture->closed);
    gate_close(fixture->gate);
    rig_close(&fixture->rig);
    free(fixture);
}

static int call_directory(Talk *talk) {
    if (!talk->directory) {
        Quotas quotas = directory_default_quotas();
        quotas.connections = CALLERS - 1;
        quotas.matches = quotas.relays = 2;
        DirectoryDef def = {&talk->fixture->rig.loop, "127.0.0.1", .quotas = quotas};
        Error error;
        talk->directory = directory_open(&def, &error);
        assert_that(talk->directory, "%s", error.message);
    }
    int line = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(line, (const struct sockaddr *)directory_address(talk->directory),
                             sizeof(struct sockaddr_in)),
                     0);
    return line;
}

// Calls that were made before, such as a host's for its guests, are cleared away first.
static void turn_callers_away(Fixture *fixture) {
    while (fixture->rig.loop.active_reqs.count > 0) {
        rig_wait(&fixture->rig);
    }
    for (int line; (line = accept(fixture->listener, NULL, NULL)) >= 0;) {
        rig_reset(line);
    }
}

static int be_called(Talk *talk, uint8_t kind) {
    static const Advert ADVERT = {.title = "ours"};
    Fixture *fixture = talk->fixture;
    turn_callers_away(fixture);
    if (kind == PART_TO_HOST) {
        talk->host = registration_open(
            &(RegistrationDef){&fixture->rig.loop, fixture->place, true, fixture->gate, &ADVERT});
        registration_beat(talk->host, 0);
    } else {
        char place[PLACE_TEXT_SIZE];
        place_format(&fixture->place, place);
        talk->browser = browser_open(&(BrowserDef){true, place, .period_ms = 10}, NULL);
    }
    int line;
    while ((line = accept(fixture->listener, NULL, NULL)) < 0) {
        rig_wait(&fixture->rig);
    }
    return line;
}

static void hear_directory(Talk *talk) {
    for (int i = 0; i < CALLERS; i++) {
        uint8_t bytes[4096];
        ssize_t size = talk->lines[i] ? recv(talk->lines[i], bytes, sizeof bytes, MSG_DONTWAIT) : 0;
        Bytes rest = {bytes, (size_t)MAX(size, 0)};
        ByteArray held = {0};
        for (Memo memo; memo_take(&held, &rest, &memo, NULL) == MEMO_TAKEN;) {
            talk->ticket = memo.kind == MEMO_RING ? memo.ticket : talk->ticket;
        }
        array_free(&held);
    }
}

// False if it is no memo, and so goes as it is.
static bool frame(const Talk *talk, Bytes body, ByteArray *out) {
    body.size = MIN(body.size, UINT16_MAX);
    array_push(out, (uint8_t)(body.size >> 8));
    array_push(out, (uint8_t)body.size);
    array_append(out, body.data, body.size);
    ByteArray held = {0};
    Bytes rest = bytes_of(out);
    Memo memo;
    bool taken = memo_take(&held, &rest, &memo, NULL) == MEMO_TAKEN;
    if (taken) {
        memo.port = address_port(&talk->fixture->closed_address);
        memo.ticket = memo.kind == MEMO_ANSWER && memo.ticket == 0 ? talk->ticket : memo.ticket;
        out->count = 0;
        memo_encode(&memo, out);
    }
    array_free(&held);
    return taken;
}

static bool take_memo(Talk *talk, Part part) {
    int *line = &talk->lines[part.kind];
    if (!*line) {
        *line = part.kind < CALLERS ? call_directory(talk) : be_called(talk, part.kind);
        setsockopt(*line, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    }
    ByteArray bytes = {0};
    bool taken = frame(talk, part.bytes, &bytes);
    send(*line, bytes.items, bytes.count, MSG_DONTWAIT);
    array_free(&bytes);
    for (int turn = 0; turn < 3; turn++) { // to accept, to read, and to try the port
        rig_turn(&talk->fixture->rig);
    }
    hear_directory(talk);
    return taken;
}

static bool take_stream(Bytes bytes) {
    ByteArray held = {0};
    MemoStatus status = MEMO_WANTING;
    for (size_t at = 0, size = 1; at < bytes.size && status != MEMO_FAULTY; size++) {
        Bytes piece = {bytes.data + at, MIN(size, bytes.size - at)};
        Error error = {""};
        Memo memo;
        status = memo_take(&held, &piece, &memo, &error);
        explained(status != MEMO_FAULTY, &error);
        at = (size_t)(piece.data - bytes.data);
    }
    array_free(&held);
    return status == MEMO_TAKEN;
}

static void hang_up(Talk *talk, int kind) {
    if (talk->lines[kind]) {
        rig_reset(talk->lines[kind]);
        talk->lines[kind] = 0;
    }
}

static void check_browser(Talk *talk) {
    shutdown(talk->lines[PART_TO_BROWSER], SHUT_WR);
    const Findings *findings;
    while (!(findings = browser_findings(talk->browser))->settled) {
        rig_wait(&talk->fixture->rig);
    }
    for (uint32_t i = 0; i < findings->matches.count; i++) {
        Error error;
        assert_that(invite_parse(findings->matches.items[i].invite, &(Invite){0}, &error), "%s",
                    error.message);
    }
    browser_close(talk->browser);
}

static bool take(void *fixture, Bytes input) {
    Talk talk = {.fixture = fixture};
    bool taken = true;
    for (Part part; part_take(&input, PART_KINDS, &part);) {
        if (part.kind == PART_HANG_UP) {
            hang_up(&talk, part_number(part) % CALLERS);
        } else {
            taken &= part.kind == PART_STREAM ? take_stream(part.bytes) : take_memo(&talk, part);
        }
    }
    if (talk.browser) {
        check_browser(&talk);
    }
    for (int kind = 0; kind < PART_HANG_UP; kind++) {
        hang_up(&talk, kind);
    }
    registration_close(talk.host);
    if (talk.directory) {
        directory_close(talk.directory);
    }
    rig_turn(&talk.fixture->rig);
    turn_callers_away(talk.fixture);
    return taken;
}

static void add_memo(Seeds *seeds, uint8_t kind, Memo memo) {
    ByteArray bytes = {0};
    memo_encode(&memo, &bytes);
    size_t skipped = kind == PART_STREAM ? 0 : MEMO_HEADER;
    seeds_add(seeds, kind, bytes.items + skipped, bytes.count - skipped);
    array_free(&bytes);
}

static void sow(void *user, Seeds *seeds) {
    const Fixture *fixture = user;
    Memo memo = {.port = 1,
                 .listed = true,
                 .check = 1,
                 .key = {{1}},
                 .advert = {2, "Zoë's", "duel", 1, 2, true, false},
                 .relays = true,
                 .reachable = true,
                 .address = fixture->closed_address};
    memo.match = memo_match_of(memo.secret);
    static const struct {
        uint8_t part;
        MemoKind kind;
        bool begins;
    } STEPS[] = {{0, MEMO_REGISTER, true},
                 {0, MEMO_REGISTER, false},
                 {1, MEMO_CALL, false},
                 {2, MEMO_ANSWER, false},
                 {1, MEMO_END, false},
                 {3, MEMO_LIST, false},
                 {PART_TO_HOST, MEMO_VERDICT, true},
                 {PART_TO_HOST, MEMO_RING, false},
                 {PART_TO_HOST, MEMO_REFUSAL, false},
                 {PART_TO_BROWSER, MEMO_ENTRY, true},
                 {PART_TO_BROWSER, MEMO_END, false},
                 {PART_STREAM, MEMO_ENTRY, true}};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        if (STEPS[i].begins) {
            seeds_begin(seeds);
        }
        memo.kind = STEPS[i].kind;
        add_memo(seeds, STEPS[i].part, memo);
    }
}

const FuzzTarget FUZZ_directory = {"directory", open_fixture, close_fixture,
                                   sow,         take,         .msgpack = true};
