// Sealed datagrams, and where they may be sent.
#include "shared/base/random.h"
#include "tests/net/trust_tap.h"

static const Message RECEIPT = {.kind = MESSAGE_RECEIPT};
static const Message SNAPSHOT = {.kind = MESSAGE_SNAPSHOT, .snapshot.sequence = 1};

// A client behind a tap, and a third party with a socket of its own.
typedef struct Scene {
    Rig rig;
    Tap tap;
    Party *client;
    DatagramSocket *outsider;
    Packets outsider_got;
} Scene;

static void open_scene(Scene *scene) {
    Rig *rig = &scene->rig;
    rig_open(rig, NULL, 0);
    tap_open(&scene->tap, rig, &rig->door.address, &rig->datagram_address);
    scene->client = rig_call(rig, (CallDef){.by_datagram = &scene->tap.datagram_address});
    RIG_AWAIT(rig, peer_has_datagrams(scene->client->peer) && peer_has_datagrams(rig->server.peer));
    scene->outsider = rig_bind(rig, &(struct sockaddr_storage){0});
    scene->outsider_got = (Packets){0};
    datagram_socket_listen(scene->outsider, packets_keep, &scene->outsider_got);
}

static void close_scene(Scene *scene) {
    datagram_socket_close(scene->outsider);
    packets_free(&scene->outsider_got);
    tap_close(&scene->tap);
    rig_close(&scene->rig);
}

// One each way. Loopback keeps their order, so all that was sent before has been dealt with.
static void exchange(Scene *scene) {
    Party *server = &scene->rig.server, *client = scene->client;
    uint32_t receipts = server->got[MESSAGE_RECEIPT], snapshots = client->got[MESSAGE_SNAPSHOT];
    peer_send_datagram(client->peer, &RECEIPT);
    RIG_AWAIT(&scene->rig, server->got[MESSAGE_RECEIPT] > receipts);
    peer_send_datagram(server->peer, &SNAPSHOT);
    RIG_AWAIT(&scene->rig, client->got[MESSAGE_SNAPSHOT] > snapshots);
}

static void send_as_outsider(Scene *scene, const ByteArray *packet) {
    datagram_socket_send(scene->outsider, &scene->rig.datagram_address, packet_bytes(packet));
}

TEST(replayed_altered_and_foreign_datagrams_do_nothing) {
    Scene scene;
    open_scene(&scene);
    Tap *tap = &scene.tap;
    exchange(&scene);
    for (uint32_t i = 0; i < tap->up.count; i++) {
        send_as_outsider(&scene, &tap->up.items[i]);
        datagram_socket_send(tap->back, NULL, packet_bytes(&tap->up.items[i]));
        datagram_socket_send(tap->front, &tap->client_datagrams, packet_bytes(&tap->up.items[i]));
    }
    for (uint32_t i = 0; i < tap->down.count; i++) {
        send_as_outsider(&scene, &tap->down.items[i]);
        datagram_socket_send(tap->front, &tap->client_datagrams, packet_bytes(&tap->down.items[i]));
    }
    tap->withholds = true;
    uint32_t seen = tap->up.count;
    peer_send_datagram(scene.client->peer, &RECEIPT);
    RIG_AWAIT(&scene.rig, tap->up.count > seen);
    ByteArray *unused = &tap->up.items[seen];
    for (uint32_t i = 0; i < unused->count; i++) {
        unused->items[i] ^= 1;
        send_as_outsider(&scene, unused);
        unused->items[i] ^= 1;
        send_as_outsider(&scene, &(ByteArray){.items = unused->items, .count = i});
    }
    tap->withholds = false;
    exchange(&scene);
    assert_int_equal(scene.rig.server.got[MESSAGE_RECEIPT], 2);
    assert_int_equal(scene.client->got[MESSAGE_SNAPSHOT], 2);
    assert_int_equal(scene.outsider_got.count, 0);
    close_scene(&scene);
}

TEST(a_stolen_probe_gets_no_more_than_it_brought_and_moves_nothing) {
    Scene scene;
    open_scene(&scene);
    Tap *tap = &scene.tap;
    exchange(&scene);
    tap->withholds = true;
    uint32_t seen = tap->up.count;
    lane_beat(scene.client->peer->lane);
    RIG_AWAIT(&scene.rig, tap->up.count > seen);
    send_as_outsider(&scene, &tap->up.items[seen]);
    RIG_AWAIT(&scene.rig, scene.outsider_got.count > 0);
    peer_send_datagram(scene.rig.server.peer, &SNAPSHOT);
    RIG_AWAIT(&scene.rig, scene.client->got[MESSAGE_SNAPSHOT] == 2);
    assert_int_equal(scene.outsider_got.count, 1);
    assert_in_range(scene.outsider_got.items[0].count, 1, tap->up.items[seen].count);
    close_scene(&scene);
}

TEST(a_client_whose_address_changes_carries_on) {
    Scene scene;
    open_scene(&scene);
    for (uint32_t moves = 1; moves <= 2; moves++) {
        exchange(&scene);
        tap_move(&scene.tap);
        uint32_t answers = scene.tap.down.count;
        lane_beat(scene.client->peer->lane);
        RIG_AWAIT(&scene.rig, scene.tap.down.count >= answers + 2); // a cookie, then its acceptance
    }
    exchange(&scene);
    close_scene(&scene);
}

TEST(a_lane_goes_down_with_its_path_and_comes_back) {
    Scene scene;
    open_scene(&scene);
    Peer *ends[] = {scene.client->peer, scene.rig.server.peer};
    exchange(&scene);
    scene.tap.withholds = true;
    for (size_t end = 0; end < COUNT_OF(ends); end++) {
        for (int i = 0; i < LANE_PATIENCE_BEATS; i++) {
            lane_beat(ends[end]->lane);
        }
        assert_false(peer_has_datagrams(ends[end]));
    }
    scene.tap.withholds = false;
    RIG_AWAIT(&scene.rig, peer_has_datagrams(ends[0]) && peer_has_datagrams(ends[1]));
    exchange(&scene);
    close_scene(&scene);
}

TEST(keys_are_no_use_before_joining_or_after_leaving) {
    Scene scene;
    open_scene(&scene);
    Rig *rig = &scene.rig;
    Peer *member = rig->server.peer;
    Party *relayed = rig_call(rig, (CallDef){.relayed = true});
    assert_null(relayed->peer->lane);
    SealKeys keys[2] = {relayed->peer->transport->seal_keys};
    peer_drop(rig->server.peer, false, "it has left");

    Party *stranger = rig_begin_call(rig, (CallDef){0});
    stranger->peer->output.count = 0; // its hello
    RIG_AWAIT(rig, stranger->peer->transport->stage == TRANSPORT_OPEN);
    keys[1] = stranger->peer->transport->seal_keys;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Lane *lane = lane_create(stranger->socket, &keys[i], true);
        datagram_socket_listen(stranger->socket, packets_keep, &scene.outsider_got);
        lane_send(lane, &RECEIPT);
        lane_destroy(lane);
    }
    rig->server.peer = member;
    exchange(&scene);
    assert_int_equal(rig->server.got[MESSAGE_RECEIPT], 1);
    assert_int_equal(scene.outsider_got.count, 0);
    close_scene(&scene);
}

TEST(the_window_takes_each_datagram_once_in_any_order) {
    enum {
        COUNT = 6 * SEAL_WINDOW
    };
    static const SealKeys KEYS = {{1}, {2}, {2}};
    Seal sender = {.keys = KEYS}, receiver = {.keys = KEYS};
    uint8_t sealed[COUNT][SEAL_OVERHEAD + 1], plain;
    bool taken[COUNT] = {0};
    for (int i = 0; i < COUNT; i++) {
        assert_true(seal_close(&sender, (Bytes){&(uint8_t){(uint8_t)i}, 1}, sealed[i]));
    }
    Random random = {1};
    for (int step = 0, newest = -1; step < 2 * COUNT; step++) {
        int leap = step == COUNT ? 2 * SEAL_WINDOW : 30;
        int low = step == COUNT ? newest + leap : newest - SEAL_WINDOW - 50;
        int i = random_between(&random, MAX(MIN(low, COUNT - 1), 0), MIN(newest + leap, COUNT - 1));
        Unsealed expected = i > newest                              ? UNSEALED_NEWEST
                            : taken[i] || newest - i >= SEAL_WINDOW ? UNSEALED_NOTHING
                                                                    : UNSEALED_LATE;
        assert_int_equal(seal_open(&receiver, (Bytes){sealed[i], sizeof sealed[i]}, &plain),
                         expected);
        assert_true(expected == UNSEALED_NOTHING || plain == (uint8_t)i);
        taken[i] = true;
        newest = MAX(newest, i);
    }
    sender.sent = UINT32_MAX;
    assert_false(seal_close(&sender, (Bytes){&plain, 1}, sealed[0]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replayed_altered_and_foreign_datagrams_do_nothing),
        cmocka_unit_test(a_stolen_probe_gets_no_more_than_it_brought_and_moves_nothing),
        cmocka_unit_test(a_client_whose_address_changes_carries_on),
        cmocka_unit_test(a_lane_goes_down_with_its_path_and_comes_back),
        cmocka_unit_test(keys_are_no_use_before_joining_or_after_leaving),
        cmocka_unit_test(the_window_takes_each_datagram_once_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
