// A directory in this process, on loopback. Its callers are plain sockets, each of which may come
// from a loopback address of its own.
#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "net/finding/memo.h"
#include "net/finding/route.h"
#include "net/finding/scope.h"
#include "net/gate.h"
#include "server/directory/directory.h"
#include "tests/net/samples.h"
#include "tests/server/parlour.h"

enum {
    CHUNK_SIZE = 16 << 10,
};

typedef struct Rig {
    Parlour parlour;
    Directory *directory;
    Gate *gate; // where all hosts say that they listen
    ARRAY(Transport *) arrivals;
    ARRAY(int) sockets;
} Rig;

static void ignore_bytes(void *user, Bytes bytes) {
    (void)user, (void)bytes;
}

static void ignore_end(void *user, const char *cause) {
    (void)user, (void)cause;
}

static void on_arrival(void *user, Transport *transport) {
    array_push(&((Rig *)user)->arrivals, transport);
    transport_start(transport, (TransportEvents){.received = ignore_bytes, .ended = ignore_end});
}

static void open_rig(Rig *rig, Quotas quotas) {
    *rig = (Rig){0};
    parlour_open(&rig->parlour);
    rig->directory = directory_open(
        &(DirectoryDef){.loop = &rig->parlour.loop, .bind = "127.0.0.1", .quotas = quotas}, NULL);
    rig->gate = gate_open(&rig->parlour.loop, "127.0.0.1", 0, NULL);
    assert_true(rig->directory && rig->gate);
    gate_listen(rig->gate, on_arrival, rig);
}

static void close_rig(Rig *rig) {
    for (uint32_t i = 0; i < rig->sockets.count; i++) {
        close(rig->sockets.items[i]);
    }
    for (uint32_t i = 0; i < rig->arrivals.count; i++) {
        transport_close(rig->arrivals.items[i], 0);
    }
    array_free(&rig->sockets);
    array_free(&rig->arrivals);
    gate_close(rig->gate);
    directory_close(rig->directory);
    parlour_close(&rig->parlour);
}

// From 127.0.0.`from`.
static int dial(Rig *rig, uint8_t from) {
    int line = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_storage own = scope_from_ipv4(INADDR_LOOPBACK - 1 + from, 0);
    assert_int_equal(bind(line, (struct sockaddr *)&own, sizeof own), 0);
    assert_int_equal(
        connect(line, (const struct sockaddr *)directory_address(rig->directory), sizeof own), 0);
    array_push(&rig->sockets, line);
    uv_run(&rig->parlour.loop, UV_RUN_NOWAIT);
    return line;
}

static int say(int line, Memo memo) {
    ByteArray bytes = {0};
    memo_encode(&memo, &bytes);
    assert_int_equal(send(line, bytes.items, bytes.count, 0), bytes.count);
    array_free(&bytes);
    return line;
}

// False at the end of the line.
static bool hear_byte(Rig *rig, int line, uint8_t *byte) {
    ssize_t size;
    AWAIT(&rig->parlour, (size = recv(line, byte, 1, MSG_DONTWAIT)) >= 0 || errno != EAGAIN);
    return size == 1;
}

static Memo hear(Rig *rig, int line, MemoKind kind) {
    ByteArray held = {0};
    Memo memo;
    uint8_t byte;
    do {
        assert_true(hear_byte(rig, line, &byte));
    } while (memo_take(&held, &(Bytes){&byte, 1}, &memo, NULL) != MEMO_TAKEN);
    array_free(&held);
    assert_that(kind == MEMO_KIND_COUNT || memo.kind == kind, "memo %d %s", memo.kind, memo.reason);
    return memo;
}

static void assert_ends(Rig *rig, int line) {
    assert_false(hear_byte(rig, line, &(uint8_t){0}));
}

static void assert_turned_away(Rig *rig, int line, const char *reason) {
    Memo refusal = hear(rig, line, MEMO_REFUSAL);
    assert_contains(refusal.reason, reason);
    assert_ends(rig, line);
}

static Memo registration(const Rig *rig, uint8_t secret) {
    return (Memo){MEMO_REGISTER,
                  .secret = {secret},
                  .port = address_port(gate_address(rig->gate)),
                  .listed = true,
                  .check = 1,
                  .key = *identity_fingerprint(gate_identity(rig->gate)),
                  .advert = {.title = "one", .seats = 2}};
}

static Memo call(uint8_t secret) {
    return (Memo){MEMO_CALL, .match = memo_match_of((uint8_t[SECRET_SIZE]){secret})};
}

static int host(Rig *rig, uint8_t from, Memo memo) {
    int line = say(dial(rig, from), memo);
    hear(rig, line, MEMO_VERDICT);
    return line;
}

static int list(Rig *rig, Memo *last) {
    int line = say(dial(rig, 200), (Memo){.kind = MEMO_LIST}), count = 0;
    for (Memo memo; (memo = hear(rig, line, MEMO_KIND_COUNT)).kind != MEMO_END; count++) {
        assert_int_equal(memo.kind, MEMO_ENTRY);
        *last = memo;
    }
    assert_ends(rig, line);
    return count;
}

// Joins a guest, in ends[0], to a new host's end.
static void relay(Rig *rig, int ends[2]) {
    int control = host(rig, 1, registration(rig, 1));
    ends[0] = say(dial(rig, 7), call(1));
    Memo ring = hear(rig, control, MEMO_RING);
    assert_int_equal(address_origin(&ring.address), INADDR_LOOPBACK + 6);
    assert_turned_away(rig, say(dial(rig, 8), (Memo){MEMO_ANSWER, .ticket = ring.ticket + 1}),
                       "ticket");
    ends[1] = say(dial(rig, 1), (Memo){MEMO_ANSWER, .ticket = ring.ticket});
    hear(rig, ends[0], MEMO_THROUGH);
    assert_turned_away(rig, say(dial(rig, 8), (Memo){MEMO_ANSWER, .ticket = ring.ticket}),
                       "ticket");
}

TEST(a_match_is_listed_while_its_host_is_there) {
    Rig rig;
    open_rig(&rig, directory_default_quotas());
    Memo memo = registration(&rig, 1), secluded = registration(&rig, 2), entry = {0};
    secluded.listed = false;
    host(&rig, 1, secluded);
    int line = host(&rig, 1, memo);
    memo.advert.players = 2;
    hear(&rig, say(line, memo), MEMO_VERDICT);
    assert_int_equal(list(&rig, &entry), 1);
    assert_true(advert_equal(&entry.advert, &memo.advert));
    assert_int_equal(entry.match, call(1).match);

    int again = host(&rig, 2, memo);
    assert_turned_away(&rig, line, "registered again");
    assert_int_equal(list(&rig, &entry), 1);
    shutdown(again, SHUT_WR);
    assert_ends(&rig, again);
    assert_int_equal(list(&rig, &entry), 0);
    assert_turned_away(&rig, say(dial(&rig, 3), call(1)), "not there");
    close_rig(&rig);
}

TEST(a_host_is_reachable_only_at_its_own_address_and_with_its_own_key) {
    Rig rig;
    open_rig(&rig, directory_default_quotas());
    Memo impostor = registration(&rig, 2);
    impostor.key.bytes[0] ^= 1;
    assert_false(hear(&rig, say(dial(&rig, 2), registration(&rig, 1)), MEMO_VERDICT).reachable);
    assert_int_equal(rig.arrivals.count, 0);
    assert_false(hear(&rig, say(dial(&rig, 1), impostor), MEMO_VERDICT).reachable);
    int line = say(dial(&rig, 1), registration(&rig, 3));
    Memo verdict = hear(&rig, line, MEMO_VERDICT);
    assert_true(verdict.reachable);
    assert_memory_equal(&verdict.address, gate_address(rig.gate), sizeof(struct sockaddr_in));

    Memo memo = registration(&rig, 3);
    gate_listen(rig.gate, NULL, NULL);
    assert_true(hear(&rig, say(line, memo), MEMO_VERDICT).reachable);
    memo.check++;
    assert_false(hear(&rig, say(line, memo), MEMO_VERDICT).reachable);
    close_rig(&rig);
}

TEST(a_directory_that_does_not_relay_says_so_and_lists_only_the_reachable) {
    Quotas quotas = directory_default_quotas();
    quotas.relays = 0;
    Rig rig;
    open_rig(&rig, quotas);
    assert_false(hear(&rig, say(dial(&rig, 2), registration(&rig, 2)), MEMO_VERDICT).relays);
    host(&rig, 1, registration(&rig, 1));
    assert_int_equal(list(&rig, &(Memo){0}), 1);
    assert_turned_away(&rig, say(dial(&rig, 3), call(2)), "it does not relay");
    close_rig(&rig);
}

TEST(the_silent_are_forgotten) {
    Quotas quotas = directory_default_quotas();
    quotas.patience_ms = 100;
    quotas.silence_ms = 400;
    Rig rig;
    open_rig(&rig, quotas);
    assert_turned_away(&rig, dial(&rig, 1), "no request came");
    int line = say(dial(&rig, 2), registration(&rig, 1));
    assert_turned_away(&rig, say(dial(&rig, 3), call(1)), "the host does not answer");
    while (hear_byte(&rig, line, &(uint8_t){0})) {
    }
    assert_int_equal(list(&rig, &(Memo){0}), 0);
    close_rig(&rig);
}

TEST(matches_and_guests_have_quotas) {
    Quotas quotas = directory_default_quotas();
    quotas.matches = quotas.relays = 3;
    quotas.matches_each = quotas.relays_a_match = 2;
    quotas.relays_each = 1;
    Rig rig;
    open_rig(&rig, quotas);
    int first = host(&rig, 2, registration(&rig, 1)), second = host(&rig, 2, registration(&rig, 2));
    assert_turned_away(&rig, say(dial(&rig, 2), registration(&rig, 3)), "from your address");
    host(&rig, 3, registration(&rig, 3));
    assert_turned_away(&rig, say(dial(&rig, 4), registration(&rig, 4)), "no room");

    say(dial(&rig, 10), call(1));
    hear(&rig, first, MEMO_RING);
    assert_turned_away(&rig, say(dial(&rig, 10), call(2)), "from your address");
    say(dial(&rig, 11), call(1));
    hear(&rig, first, MEMO_RING);
    assert_turned_away(&rig, say(dial(&rig, 12), call(1)), "no room");
    say(dial(&rig, 12), call(2));
    hear(&rig, second, MEMO_RING);
    assert_turned_away(&rig, say(dial(&rig, 13), call(3)), "no room");
    close_rig(&rig);
}

TEST(connections_have_quotas_and_the_idle_make_way) {
    Quotas quotas = directory_default_quotas();
    quotas.connections = 3;
    quotas.connections_each = 2;
    Rig rig;
    open_rig(&rig, quotas);
    host(&rig, 2, registration(&rig, 1));
    int idlest = dial(&rig, 2);
    assert_ends(&rig, dial(&rig, 2));
    dial(&rig, 3);
    assert_int_equal(list(&rig, &(Memo){0}), 1);
    assert_ends(&rig, idlest);
    close_rig(&rig);
}

TEST(requests_and_updates_are_rationed) {
    Quotas quotas = directory_default_quotas();
    quotas.requests_each = (Rate){1, 3};
    Rig rig;
    open_rig(&rig, quotas);
    int line = host(&rig, 2, registration(&rig, 1));
    for (int i = 0; i < 40; i++) {
        say(line, registration(&rig, 1));
    }
    Memo memo;
    while ((memo = hear(&rig, line, MEMO_KIND_COUNT)).kind == MEMO_VERDICT) {
    }
    assert_contains(memo.reason, "too many updates");
    for (int i = 0; i < 20; i++) {
        memo = hear(&rig, say(dial(&rig, 2), (Memo){.kind = MEMO_LIST}), MEMO_KIND_COUNT);
    }
    assert_contains(memo.reason, "too many requests");
    close_rig(&rig);
}

TEST(mangled_requests_leave_it_working) {
    Rig rig;
    open_rig(&rig, directory_default_quotas());
    host(&rig, 1, registration(&rig, 1));
    Random random = {1};
    for (uint8_t i = 2; i < 150; i++) {
        Memo memo = i % 2 ? call(1) : registration(&rig, i);
        ByteArray bytes = {0};
        memo_encode(&memo, &bytes);
        mangle(&bytes, &random);
        int line = dial(&rig, i);
        send(line, bytes.items, bytes.count, 0);
        shutdown(line, SHUT_WR);
        while (hear_byte(&rig, line, &(uint8_t){0})) {
        }
        array_free(&bytes);
    }
    assert_turned_away(&rig, say(dial(&rig, 2), (Memo){.kind = MEMO_THROUGH}), "out of turn");
    assert_int_equal(list(&rig, &(Memo){0}), 1);
    close_rig(&rig);
}

// The byte at each place in a stream is known, so that a loss or a swap shows.
static size_t pour(int line, size_t sent) {
    uint8_t chunk[CHUNK_SIZE];
    for (size_t i = 0; i < sizeof chunk; i++) {
        chunk[i] = (uint8_t)((sent + i) % 251);
    }
    ssize_t size = send(line, chunk, sizeof chunk, MSG_DONTWAIT);
    return sent + (size_t)MAX(size, 0);
}

static size_t drain(int line, size_t taken) {
    uint8_t chunk[CHUNK_SIZE];
    for (ssize_t size; (size = recv(line, chunk, sizeof chunk, MSG_DONTWAIT)) > 0;) {
        for (ssize_t i = 0; i < size; i++, taken++) {
            assert_that(chunk[i] == taken % 251, "byte %zu is wrong", taken);
        }
    }
    return taken;
}

TEST(a_relay_holds_back_a_sender_and_loses_nothing) {
    Quotas quotas = directory_default_quotas();
    quotas.relay_bytes = (Rate){1 << 30, 1 << 30};
    Rig rig;
    open_rig(&rig, quotas);
    int ends[2];
    relay(&rig, ends);
    for (int from = 0; from < 2; from++) {
        setsockopt(ends[from], SOL_SOCKET, SO_SNDBUF, &(int){CHUNK_SIZE}, sizeof(int));
        size_t sent = 0, taken = 0;
        for (int i = 0; i < 1000; i++) {
            sent = pour(ends[from], sent);
            uv_run(&rig.parlour.loop, UV_RUN_NOWAIT);
        }
        assert_in_range(sent, CHUNK_SIZE, 2 << 20);
        if (from == 1) {
            shutdown(ends[from], SHUT_WR);
        }
        AWAIT(&rig.parlour, (taken = drain(ends[!from], taken)) == sent);
    }
    assert_ends(&rig, ends[0]);
    close_rig(&rig);
}

TEST(a_relay_keeps_to_its_rate_and_ends_when_idle) {
    Quotas quotas = directory_default_quotas();
    quotas.relay_bytes = (Rate){1000 * 1000, CHUNK_SIZE};
    quotas.silence_ms = 500;
    Rig rig;
    open_rig(&rig, quotas);
    int ends[2];
    relay(&rig, ends);
    uint64_t start = uv_now(&rig.parlour.loop);
    size_t sent = 0, taken = 0;
    while (sent < 16 * CHUNK_SIZE) {
        sent = pour(ends[1], sent);
        uv_run(&rig.parlour.loop, UV_RUN_NOWAIT);
    }
    AWAIT(&rig.parlour, (taken = drain(ends[0], taken)) == sent);
    assert_true(sent <= 2 * CHUNK_SIZE + 1000 * (uv_now(&rig.parlour.loop) - start + 1));
    assert_ends(&rig, ends[0]);
    assert_ends(&rig, ends[1]);
    close_rig(&rig);
}

typedef struct Arrival {
    bool done;
    Fingerprint key;
    Error cause;
} Arrival;

static void on_found(void *user, Transport *line, const char *cause) {
    Arrival *outcome = user;
    outcome->done = true;
    if (line) {
        outcome->key = line->key;
        transport_close(line, 0);
    } else {
        error_set(&outcome->cause, "%s", cause);
    }
}

static Arrival follow(Rig *rig, const Invite *invite) {
    Arrival outcome = {0};
    route_start(
        &(RouteDef){&rig->parlour.loop, invite, gate_identity(rig->gate), on_found, &outcome});
    AWAIT(&rig->parlour, outcome.done);
    return outcome;
}

TEST(a_route_passes_over_what_is_not_its_server_and_says_what_it_tried) {
    Rig rig;
    open_rig(&rig, directory_default_quotas());
    Invite invite = {.key = *identity_fingerprint(gate_identity(rig.gate)),
                     .directory = place_of(directory_address(rig.directory))};
    invite_add(&invite, directory_address(rig.directory));
    invite_add(&invite, gate_address(rig.gate));
    Arrival outcome = follow(&rig, &invite);
    assert_true(fingerprint_equal(&outcome.key, &invite.key));

    invite.key.bytes[0] ^= 1;
    outcome = follow(&rig, &invite);
    assert_contains(outcome.cause.message, "not Salient's protocol");
    assert_contains(outcome.cause.message, "a server with another key");
    assert_contains(outcome.cause.message, "the relay: that match is not there");
    close_rig(&rig);
}

int main(void) {
    signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_listed_while_its_host_is_there),
        cmocka_unit_test(a_host_is_reachable_only_at_its_own_address_and_with_its_own_key),
        cmocka_unit_test(a_directory_that_does_not_relay_says_so_and_lists_only_the_reachable),
        cmocka_unit_test(the_silent_are_forgotten),
        cmocka_unit_test(matches_and_guests_have_quotas),
        cmocka_unit_test(connections_have_quotas_and_the_idle_make_way),
        cmocka_unit_test(requests_and_updates_are_rationed),
        cmocka_unit_test(mangled_requests_leave_it_working),
        cmocka_unit_test(a_relay_holds_back_a_sender_and_loses_nothing),
        cmocka_unit_test(a_relay_keeps_to_its_rate_and_ends_when_idle),
        cmocka_unit_test(a_route_passes_over_what_is_not_its_server_and_says_what_it_tried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
