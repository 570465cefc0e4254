// Datagrams, at a client's lane and at a server's, and on into a replica and a replicator. With no
// lobby in the way, it tries far more records than the client's target does.
#include "net/replica.h"
#include "net/trust/lane.h"
#include "server/replication/replicator.h"
#include "shared/base/memory.h"
#include "tests/fuzz/cable.h"
#include "tests/fuzz/recording.h"
#include "tests/fuzz/rig.h"

enum {
    PART_TO_CLIENT, // these two are before they are sealed
    PART_TO_SERVER,
    PART_FORGED, // as it is, to both
    PART_STREAM, // a message that adds the things which snapshots move
    PART_SKIP,   // so many datagrams are lost, or with 128 more have overtaken the next
    PART_KINDS
};

typedef struct Fixture {
    Rig rig;
    DatagramSocket *sockets[PART_FORGED];
    MatchPlan *plan;
    Observation observation;
} Fixture;

typedef struct Line {
    const Fixture *fixture;
    Cable cable;
    Lane *lanes[PART_FORGED];
    Replica *replica;
    Replicator *replicator;
    uint64_t now_ms;
} Line;

static void *open_fixture(Scratch *scratch) {
    (void)scratch;
    Fixture *fixture = NEW(Fixture);
    Rig *rig = &fixture->rig;
    rig_open(rig);
    for (size_t i = 0; i < COUNT_OF(fixture->sockets); i++) {
        fixture->sockets[i] = datagram_socket_connect(&rig->loop, &rig->sink_address, &(int){0});
        assert_non_null(fixture->sockets[i]);
    }
    fixture->plan = recording_plan(false);
    Match *match = recording_play(fixture->plan, 2 * TICKS_PER_SECOND);
    world_observe(match_world(match), 0, &fixture->observation);
    match_destroy(match);
    return fixture;
}

static void close_fixture(void *user) {
    Fixture *fixture = user;
    observation_free(&fixture->observation);
    plan_destroy(fixture->plan);
    for (size_t i = 0; i < COUNT_OF(fixture->sockets); i++) {
        datagram_socket_close(fixture->sockets[i]);
    }
    rig_close(&fixture->rig);
    free(fixture);
}

static void check_sent(void *user, const Message *message, Channel channel) {
    (void)user;
    ByteArray bytes = {0};
    Message read;
    message_encode(message, &bytes);
    assert_true(channel == BY_STREAM || bytes.count + DATAGRAM_OVERHEAD <= DATAGRAM_MAX_SIZE);
    assert_true(message_decode(bytes_of(&bytes), FROM_SERVER, channel, &read, NULL));
    message_free(&read);
    array_free(&bytes);
}

static void update(Line *line) {
    News news = {0};
    line->now_ms += 200;
    replicator_update(line->replicator, &(Update){&line->fixture->observation, &news, line->now_ms,
                                                  BY_DATAGRAM, false, NULL});
}

static void check_view(const View *view) {
    const ViewDef *def = view_def(view);
    for (uint32_t i = 0; i < view_slot_count(view); i++) {
        const Thing *thing = view_slot(view, i);
        assert_true(!thing || (map_contains(def->map, thing->position) &&
                               thing->player < def->lineup.player_count));
        assert_true(!thing || thing->type < def->rules->types.count || thing->flags & THING_BLIP);
    }
}

static bool take_message(Line *line, Bytes bytes, uint8_t ranks, Channel channel) {
    Message message;
    Error error = {""};
    if (!explained(message_decode(bytes, ranks, channel, &message, &error), &error)) {
        return false;
    }
    bool taken = true;
    if (message.kind == MESSAGE_RECEIPT) {
        update(line);
        replicator_take_receipt(line->replicator, &message.receipt);
        update(line);
    } else {
        taken = explained(replica_handle(line->replica, &message, &error), &error);
        replica_advance(line->replica);
    }
    message_free(&message);
    return taken;
}

static bool take_sealed(Line *line, Part part) {
    uint8_t room[DATAGRAM_MAX_SIZE];
    Datagram datagram = cable_seal(&line->cable, part.bytes, room);
    Lane *lane = line->lanes[part.kind];
    Bytes message;
    bool taken =
        lane_take(lane, &datagram, &message) &&
        (message.size == 0 ||
         take_message(line, message, part.kind == PART_TO_CLIENT ? FROM_SERVER : FROM_PLAYER,
                      BY_DATAGRAM));
    assert_that(!lane_take(lane, &datagram, &message), "a datagram was taken twice");
    return taken;
}

static bool take_part(Line *line, Part part) {
    if (part.kind == PART_STREAM) {
        return take_message(line, part.bytes, FROM_SERVER, BY_STREAM);
    }
    if (part.kind == PART_SKIP) {
        line->cable.seal.sent += (uint32_t)((int8_t)part_number(part) * 9);
        lane_beat(line->lanes[PART_TO_SERVER]);
    }
    for (int i = 0; part.kind == PART_FORGED && i < PART_FORGED; i++) {
        Datagram forged = {part.bytes, .source = line->cable.base.address};
        assert_that(!lane_take(line->lanes[i], &forged, &(Bytes){0}), "a forgery was taken");
    }
    return part.kind >= PART_FORGED || take_sealed(line, part);
}

static bool take(void *user, Bytes input) {
    const Fixture *fixture = user;
    const MatchPlan *plan = fixture->plan;
    Line line = {.fixture = fixture};
    Transport *transport = cable_open(&line.cable, 1, &fixture->rig.sink_address);
    for (int i = 0; i < PART_FORGED; i++) {
        line.lanes[i] =
            lane_create(fixture->sockets[i], &transport->seal_keys, i == PART_TO_CLIENT);
    }
    line.replica =
        replica_create(&(ViewDef){plan->rules, plan->map, lobby_lineup(&plan->lobby), 0, 0, NULL});
    line.replicator =
        replicator_create(&(ReplicatorDef){.extent = map_extent(plan->map), .send = check_sent});
    bool taken = true;
    for (Part part; part_take(&input, PART_KINDS, &part);) {
        taken &= take_part(&line, part);
    }
    check_view(replica_view(line.replica));
    replicator_destroy(line.replicator);
    replica_destroy(line.replica);
    for (int i = 0; i < PART_FORGED; i++) {
        lane_destroy(line.lanes[i]);
    }
    return taken;
}

static void add_update(void *seeds, const Message *message, Channel channel) {
    if (channel == BY_DATAGRAM) {
        seeds_add_cargo(seeds, PART_TO_CLIENT, message);
    } else {
        seeds_add_message(seeds, PART_STREAM, message);
    }
}

static void sow(void *user, Seeds *seeds) {
    const Fixture *fixture = user;
    for (Tick from = 0; from <= 4 * TICKS_PER_SECOND; from += 2 * TICKS_PER_SECOND) {
        seeds_begin(seeds);
        recording_replicate(fixture->plan, from, add_update, seeds);
    }
    seeds_begin(seeds);
    seeds_add_probe(seeds, PART_TO_CLIENT);
    seeds_add_probe(seeds, PART_TO_SERVER);
    seeds_add(seeds, PART_FORGED, (uint8_t[SEAL_OVERHEAD + 2]){1, [7] = 9}, SEAL_OVERHEAD + 2);
    for (uint32_t newest = 1; newest < 9; newest += 2) {
        seeds_add_number(seeds, PART_SKIP, 1);
        seeds_add_cargo(seeds, PART_TO_SERVER,
                        &(Message){MESSAGE_RECEIPT, .receipt = {newest, 5, 1}});
    }
}

const FuzzTarget FUZZ_datagrams = {"datagrams", open_fixture, close_fixture,
                                   sow,         take,         .msgpack = true};
