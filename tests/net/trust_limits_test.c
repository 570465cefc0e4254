// What a server puts up with, and how a client reaches it, over real sockets.
#include "net/dialler.h"
#include "net/gate.h"
#include "tests/net/trust_rig.h"

static const PeerArray *peers_of(const Rig *rig) {
    return network_peers(rig->server.network);
}

static Transport *idle(Rig *rig, const char *disguise) {
    uint32_t arrived = peers_of(rig)->count + rig->server.lost;
    rig->disguise = disguise;
    Transport *line = rig_dial(rig, &rig->door.address);
    RIG_AWAIT(rig, peers_of(rig)->count + rig->server.lost > arrived);
    return line;
}

// How many beats pass before it is dropped.
static uint32_t beat_until_dropped(Peer *peer) {
    uint32_t beats = 0;
    for (; !peer->dropped && beats < 100 * BEATS_A_SECOND; beats++) {
        peer_beat(peer, SPEED_NORMAL);
    }
    return beats;
}

TEST(one_address_crowds_out_only_itself) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    Transport *lines[2 * NETWORK_MAX_STRANGERS] = {idle(&rig, "192.0.2.1")};
    for (size_t i = 1; i < COUNT_OF(lines); i++) {
        lines[i] = idle(&rig, i % 2 ? "192.0.2.66" : "::ffff:192.0.2.66");
    }
    RIG_AWAIT(&rig, peers_of(&rig)->count == NETWORK_MAX_STRANGERS);
    struct sockaddr_storage first = address_from("192.0.2.1");
    assert_true(address_same_host(&peers_of(&rig)->items[0]->transport->address, &first));
    assert_true(party_is_in(rig_call(&rig, (CallDef){0})));
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        transport_close(lines[i], 0);
    }
    rig_close(&rig);
}

TEST(one_address_may_not_spend_the_servers_time_on_handshakes) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    guard_destroy(rig.guard);
    rig.guard = guard_create(&(GuardDef){&rig.loop, rig.server.identity, .handshakes = {1, 2}});
    rig.disguise = "192.0.2.66";
    Transport *silent = idle(&rig, rig.disguise);
    assert_true(party_is_in(rig_call(&rig, (CallDef){0})));
    assert_true(party_is_in(rig_call(&rig, (CallDef){0})));
    while (party_is_in(rig_call(&rig, (CallDef){0}))) {
        assert_in_range(rig.clients.count, 0, 20);
    }
    assert_contains(rig.server.cause.message, "too many were connecting");
    rig.disguise = "192.0.2.1";
    // Two addresses share an allowance by a chance of one in thousands.
    bool let_in = party_is_in(rig_call(&rig, (CallDef){0}));
    rig.disguise = "192.0.2.2";
    assert_true(let_in || party_is_in(rig_call(&rig, (CallDef){0})));
    transport_close(silent, 0);
    rig_close(&rig);
}

static void count_socket(uv_handle_t *handle, void *count) {
    *(uint32_t *)count += handle->type == UV_TCP && !uv_is_closing(handle);
}

TEST(junk_keeps_no_socket_open) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    Transport *line = idle(&rig, NULL);

    transport_send(line, (Bytes){(const uint8_t *)"GET /", 5});
    RIG_AWAIT(&rig, rig.server.lost);
    uint32_t sockets = 0;
    uv_walk(&rig.loop, count_socket, &sockets);
    assert_int_equal(sockets, 2); // the listener, and our own
    transport_close(line, 0);
    rig_close(&rig);
}

TEST(a_stalled_handshake_and_a_dead_line_are_noticed_within_ten_seconds) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    Transport *line = idle(&rig, NULL);
    assert_in_range(beat_until_dropped(peers_of(&rig)->items[0]), 2, 10 * BEATS_A_SECOND);
    transport_close(line, 0);

    Party *ann = rig_call(&rig, (CallDef){0});
    RIG_AWAIT(&rig, peer_has_datagrams(ann->peer));
    assert_in_range(beat_until_dropped(rig.server.peer), 2, 10 * BEATS_A_SECOND);
    assert_in_range(beat_until_dropped(ann->peer), 2, 10 * BEATS_A_SECOND);
    assert_contains(ann->peer->cause.message, "nothing came");
    rig_close(&rig);
}

TEST(one_who_waits_for_the_passwords_turn_is_given_longer) {
    Rig rig;
    rig_open(&rig, "right", 1000 * 1000);
    rig_call(&rig, (CallDef){.visitor.password = "wrong"});
    Party *ann = rig_begin_call(&rig, (CallDef){.visitor.password = "right"});
    RIG_AWAIT(&rig, ann->peer->transport->stage == TRANSPORT_QUEUING);
    Peer *ends[] = {ann->peer, array_last(peers_of(&rig))};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        beat_until_dropped(ends[i]);
        assert_int_equal(ends[i]->beats, QUEUING_BEATS);
        assert_contains(ends[i]->cause.message, "turn did not come");
    }
    rig_close(&rig);
}

TEST(a_long_frame_or_a_flood_drops_its_sender) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    Party *ann = rig_call(&rig, (CallDef){0}), *bob = rig_call(&rig, (CallDef){0});
    Party *bystander = rig_call(&rig, (CallDef){0});
    transport_send(ann->peer->transport, (Bytes){(const uint8_t[]){0, 0x10, 0, 1}, 4});
    for (int i = 0; i < 1000; i++) {
        peer_send(bob->peer, &(Message){.kind = MESSAGE_SAY, .say = "spam"});
    }
    RIG_AWAIT(&rig, !ann->peer && !bob->peer);
    assert_contains(ann->cause.message, "too long");
    assert_contains(bob->cause.message, "too many messages");
    assert_true(party_is_in(bystander));
    rig_close(&rig);
}

TEST(a_reader_gets_any_amount_and_one_who_stops_is_dropped) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    Party *ann = rig_call(&rig, (CallDef){0});
    Message bulk = {.kind = MESSAGE_SNAPSHOT,
                    .snapshot.sequence = 1,
                    .snapshot.records = {(const uint8_t[1000]){0}, 1000}};
    uint32_t sent = 0;
    Peer *peer = rig.server.peer;
    for (; !peer_is_backlogged(peer); sent++) { // the loop does not run, so nothing is read
        peer_send(peer, &bulk);
        peer_flush(peer);
    }
    RIG_AWAIT(&rig, ann->got[MESSAGE_SNAPSHOT] == sent);
    assert_false(peer_is_backlogged(peer));

    while (!peer->dropped) {
        for (int i = 0; i < 1000; i++) {
            peer_send(peer, &bulk);
        }
        peer_flush(peer);
    }
    assert_contains(peer->cause.message, "does not read");
    assert_in_range(transport_queued(peer->transport), QUEUE_LIMIT, QUEUE_LIMIT + (2 << 20));
    rig_close(&rig);
}

typedef struct Arrival {
    bool known;
    Transport *transport;
    const char *cause;
} Arrival;

static void on_dialled(void *user, Transport *transport, const char *cause) {
    *(Arrival *)user = (Arrival){true, transport, cause};
}

TEST(dialling_reaches_either_family_and_can_be_given_up_at_any_time) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    const char *hosts[][2] = {{"127.0.0.1", "localhost"}, {"::1", "::1"}};
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        Gate *gate = gate_open(&rig.loop, hosts[i][0], 0, NULL);
        if (!gate && i > 0) {
            break; // this machine has no IPv6
        }
        uint16_t port = address_port(gate_address(gate));
        Arrival outcome = {0};
        dialler_cancel(dialler_start(&rig.loop, hosts[i][1], port, on_dialled, NULL));
        dialler_start(&rig.loop, hosts[i][1], port, on_dialled, &outcome);
        RIG_AWAIT(&rig, outcome.known);
        assert_that(outcome.transport, "%s", outcome.cause);
        assert_true(address_same_host(&outcome.transport->address, gate_address(gate)));
        transport_close(outcome.transport, 0);
        gate_close(gate);

        outcome.known = false;
        dialler_start(&rig.loop, hosts[i][0], port, on_dialled, &outcome);
        RIG_AWAIT(&rig, outcome.known);
        assert_null(outcome.transport);
        assert_contains(outcome.cause, "refused");
    }
    rig_close(&rig);
}

static bool is_origin(void *address, uint64_t origin) {
    return address_origin(address) == origin;
}

TEST(strangers_cannot_use_up_the_handshakes_of_players) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    guard_destroy(rig.guard);
    rig.guard = guard_create(&(GuardDef){&rig.loop, rig.server.identity, .all_handshakes = {1, 2}});
    struct sockaddr_storage player = address_from("192.0.2.1");
    guard_favour(rig.guard, is_origin, &player);
    for (uint32_t i = 0; i < 8; i++) {
        Transport *line = idle(&rig, "192.0.2.66");
        transport_send(line, (Bytes){(const uint8_t *)"\x16", 1});
        transport_close(line, NETWORK_LINGER_MS);
        RIG_AWAIT(&rig, rig.server.lost > i);
    }
    assert_true(party_is_in(rig_call(&rig, (CallDef){0})));
    while (party_is_in(rig_call(&rig, (CallDef){0}))) {
        assert_in_range(rig.clients.count, 0, 20);
    }
    assert_contains(rig.server.cause.message, "too many were connecting");
    rig.disguise = "192.0.2.1";
    assert_true(party_is_in(rig_call(&rig, (CallDef){0})));
    rig_close(&rig);
}

// With time for its probe to be answered.
static void beat_client(Rig *rig, Party *client) {
    peer_beat(client->peer, SPEED_NORMAL);
    for (int i = 0; i < 4; i++) {
        uv_run(&rig->loop, UV_RUN_NOWAIT);
    }
}

TEST(a_dead_stream_beside_live_datagrams_is_given_up_early_and_a_slow_one_is_not) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    Party *ann = rig_call(&rig, (CallDef){0});
    RIG_AWAIT(&rig, peer_has_datagrams(ann->peer));
    for (int beat = 0; beat < 2 * SILENCE_BEATS; beat++) {
        if (beat % (2 * BEATS_A_SECOND) == 0) {
            uint32_t before = ann->got[MESSAGE_SNAPSHOT];
            peer_send(rig.server.peer,
                      &(Message){.kind = MESSAGE_SNAPSHOT, .snapshot.sequence = 1});
            RIG_AWAIT(&rig, ann->got[MESSAGE_SNAPSHOT] > before);
        }
        beat_client(&rig, ann);
        assert_non_null(ann->peer);
    }
    while (ann->peer) {
        beat_client(&rig, ann);
    }
    assert_contains(ann->cause.message, "only datagrams");
    rig_close(&rig);
}

TEST(a_rejection_gets_through_from_behind_a_backlog) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    Party *ann = rig_call(&rig, (CallDef){0});
    Message bulk = {.kind = MESSAGE_SNAPSHOT,
                    .snapshot.sequence = 1,
                    .snapshot.records = {(const uint8_t[1000]){0}, 1000}};
    Peer *peer = rig.server.peer;
    while (!peer_is_backlogged(peer)) {
        peer_send(peer, &bulk);
        peer_flush(peer);
    }
    peer_dismiss(peer, &(Message){MESSAGE_REJECTION, .rejection.cause = REJECTION_KICKED},
                 "kicked");
    peer_flush(peer); // as an update does
    RIG_AWAIT(&rig, !ann->peer);
    assert_int_equal(ann->got[MESSAGE_REJECTION], 1);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_address_crowds_out_only_itself),
        cmocka_unit_test(one_address_may_not_spend_the_servers_time_on_handshakes),
        cmocka_unit_test(junk_keeps_no_socket_open),
        cmocka_unit_test(a_stalled_handshake_and_a_dead_line_are_noticed_within_ten_seconds),
        cmocka_unit_test(one_who_waits_for_the_passwords_turn_is_given_longer),
        cmocka_unit_test(a_long_frame_or_a_flood_drops_its_sender),
        cmocka_unit_test(a_reader_gets_any_amount_and_one_who_stops_is_dropped),
        cmocka_unit_test(dialling_reaches_either_family_and_can_be_given_up_at_any_time),
        cmocka_unit_test(strangers_cannot_use_up_the_handshakes_of_players),
        cmocka_unit_test(
            a_dead_stream_beside_live_datagrams_is_given_up_early_and_a_slow_one_is_not),
        cmocka_unit_test(a_rejection_gets_through_from_behind_a_backlog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
