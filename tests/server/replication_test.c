// A crowd of wanderers, replicated over a line that delays, loses, repeats and reorders datagrams.
// Time is a number, so minutes pass in a moment.
#include "net/datagram.h"
#include "net/replica.h"
#include "server/replication/flow.h"
#include "server/replication/replicator.h"
#include "shared/base/random.h"
#include "shared/content/rules_load.h"
#include "tests/server/likeness.h"
#include "tests/support/test.h"

enum {
    SIDE = 400,
    TICK_MS = 1000 / TICKS_PER_SECOND,
    SPEED = METRE / 4,
};

typedef struct Packet {
    uint64_t due_ms;
    bool upstream;
    ByteArray bytes;
} Packet;

typedef struct Trial {
    Random random;
    Content *content;
    Rules *rules;
    Map *map;
    Observation truth;
    News news;
    Replicator *replicator;
    Replica *replica;

    Channel channel;
    bool exact;
    int32_t loss_percent, delay_ms, jitter_ms;
    uint64_t now_ms, stream_due_ms;
    ARRAY(Packet) packets;
    size_t bytes;
} Trial;

static bool chance(Trial *trial, int32_t percent) {
    return random_between(&trial->random, 0, 99) < percent;
}

static void post(Trial *trial, const Message *message, Channel channel) {
    Packet packet = {.upstream = message->kind == MESSAGE_RECEIPT};
    packet.due_ms =
        trial->now_ms + trial->delay_ms + random_between(&trial->random, 0, trial->jitter_ms);
    if (channel == BY_STREAM) {
        // As when TCP has to send something again, and holds up all that follows.
        packet.due_ms += chance(trial, trial->loss_percent / 4) ? 4 * trial->delay_ms : 0;
        packet.due_ms = trial->stream_due_ms = MAX(packet.due_ms, trial->stream_due_ms);
    }
    message_encode(message, &packet.bytes);
    if (channel == BY_DATAGRAM) {
        assert_in_range(packet.bytes.count, 1, DATAGRAM_MAX_SIZE - DATAGRAM_OVERHEAD);
    }
    trial->bytes += packet.upstream ? 0 : packet.bytes.count;
    array_push(&trial->packets, packet);
}

static void send_over_line(void *user, const Message *message, Channel channel) {
    Trial *trial = user;
    if (channel == BY_STREAM) {
        post(trial, message, channel);
    } else if (chance(trial, trial->loss_percent)) {
        trial->bytes += message->kind == MESSAGE_SNAPSHOT ? message->snapshot.records.size : 0;
    } else {
        post(trial, message, channel);
        if (chance(trial, trial->loss_percent / 4)) {
            post(trial, message, channel);
        }
    }
}

static void deliver_due(Trial *trial) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < trial->packets.count; i++) {
        Packet packet = trial->packets.items[i];
        if (packet.due_ms > trial->now_ms) {
            trial->packets.items[kept++] = packet;
            continue;
        }
        Message message;
        Bytes bytes = {packet.bytes.items, packet.bytes.count};
        assert_true(message_decode(bytes, FROM_SERVER | FROM_PLAYER, BY_EITHER, &message, NULL));
        if (packet.upstream) {
            replicator_take_receipt(trial->replicator, &message.receipt);
        } else {
            assert_true(replica_handle(trial->replica, &message, NULL));
        }
        message_free(&message);
        array_free(&packet.bytes);
    }
    trial->packets.count = kept;
}

static void be_born(Trial *trial, Thing *thing) {
    *thing =
        (Thing){.id = thing->id + HANDLE_CAPACITY, .flags = THING_FINISHED, .hit_points = 9000};
    thing->type = rules_find_type(trial->rules, chance(trial, 10) ? "turret" : "tank");
    thing->position.x = random_between(&trial->random, 0, SIDE * METRE - 1);
    thing->position.y = random_between(&trial->random, 0, SIDE * METRE - 1);
    thing->heading = (Angle)random_next(&trial->random);
    thing->first_order = handle_index(thing->id);
}

static void begin(Trial *trial, uint64_t seed, uint32_t things) {
    trial->random = (Random){seed};
    trial->content = content_create(NULL, 0, NULL);
    trial->rules = rules_load(trial->content, NULL);
    trial->map = map_create("plain", SIDE, SIDE);
    trial->truth.standing.winner = TEAM_NONE;
    for (uint32_t i = 0; i < things; i++) {
        array_push(&trial->truth.things, (Thing){.id = i + i / 7}); // with gaps
        be_born(trial, &array_last(&trial->truth.things));
    }
    array_cover(&trial->truth.orders, 2 * things);
    trial->replicator = replicator_create(
        &(ReplicatorDef){.extent = map_extent(trial->map), .send = send_over_line, .user = trial});
    trial->replica = replica_create(
        &(ViewDef){.rules = trial->rules, .map = trial->map, .lineup.player_count = 2});
}

static void end(Trial *trial) {
    for (uint32_t i = 0; i < trial->packets.count; i++) {
        array_free(&trial->packets.items[i].bytes);
    }
    array_free(&trial->packets);
    replica_destroy(trial->replica);
    replicator_destroy(trial->replicator);
    observation_free(&trial->truth);
    news_free(&trial->news);
    map_destroy(trial->map);
    rules_destroy(trial->rules);
    content_destroy(trial->content);
}

static void wander(Trial *trial, Thing *thing) {
    int32_t roll = random_between(&trial->random, 0, 999);
    if (roll < 2) {
        be_born(trial, thing); // another takes its index at once
    } else if (roll < 10) {
        thing->hit_points -= roll;
        thing->flags ^= roll % 2 ? THING_IDLE : 0;
    } else if (roll < 15) {
        trial->truth.orders.items[thing->first_order] =
            (Order){.kind = ORDER_MOVE, .point = {roll % 2 * METRE, 0}};
        thing->order_count = roll % 3 != 0;
    }
    int32_t bend = (int32_t)((thing->id + trial->truth.tick) / 30 % 4); // straight half the time
    thing->heading = (Angle)(thing->heading + (bend == 0 ? 400 : bend == 2 ? -300 : 0));
    thing->aim = thing->heading;
    if (rules_type(trial->rules, thing->type)->structure) {
        const Thing *seen = view_thing(replica_view(trial->replica), thing->id);
        assert_true(!seen || vec2_equal(seen->position, thing->position));
        return;
    }
    Direction ahead = angle_direction(thing->heading);
    Vec2 step = {(Fixed)(ahead.x * SPEED), (Fixed)(ahead.y * SPEED)};
    if (!map_contains(trial->map, vec2_add(thing->position, step))) {
        step = (Vec2){0};
        thing->heading += HALF_TURN;
    }
    thing->velocity = step;
    thing->position = vec2_add(thing->position, step);
}

static void update(Trial *trial) {
    replicator_update(trial->replicator, &(Update){&trial->truth, &trial->news, trial->now_ms,
                                                   trial->channel, trial->exact, trial->rules});
    news_clear(&trial->news);
    deliver_due(trial);
    replica_advance(trial->replica);
    send_over_line(trial,
                   &(Message){.kind = MESSAGE_RECEIPT, .receipt = replica_receipt(trial->replica)},
                   BY_DATAGRAM);
    trial->now_ms += TICK_MS;
}

static void tick(Trial *trial, bool moving) {
    trial->truth.tick++;
    trial->truth.standing.accounts[0].money += moving;
    for (uint32_t i = 0; i < trial->truth.things.count; i++) {
        if (moving) {
            wander(trial, &trial->truth.things.items[i]);
        } else {
            trial->truth.things.items[i].velocity = (Vec2){0};
        }
    }
    update(trial);
}

static void run(Trial *trial, int seconds, bool moving) {
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) {
        tick(trial, moving);
    }
}

// The view is a little behind in time, which is no error while nothing moves.
static void assert_settled(Trial *trial) {
    Observation truth = trial->truth;
    truth.tick = view_tick(replica_view(trial->replica));
    assert_in_range(truth.tick, trial->truth.tick - 2 * TICKS_PER_SECOND, trial->truth.tick);
    assert_view_equals(replica_view(trial->replica), &truth);
}

// The share, in percent, of the things in or out of an area that the view has within a distance.
static int share_within(Trial *trial, CellRect area, bool inside, Fixed distance) {
    int near = 0, all = 0;
    for (uint32_t i = 0; i < trial->truth.things.count; i++) {
        const Thing *real = &trial->truth.things.items[i];
        const Thing *seen = view_thing(replica_view(trial->replica), real->id);
        Vec2 at = real->position;
        if (seen && inside == (at.x < area.right * METRE && at.y < area.bottom * METRE)) {
            all++;
            near += vec2_within(seen->position, at, distance);
        }
    }
    assert_true(all > 50);
    return near * 100 / MAX(all, 1);
}

TEST(once_things_stop_the_view_is_the_truth_however_bad_the_line) {
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Trial trial = {.channel = BY_DATAGRAM,
                       .loss_percent = (int32_t)(seed % 4 * 15),
                       .delay_ms = 75,
                       .jitter_ms = (int32_t)(seed % 3 * 150)};
        begin(&trial, seed, 150);
        replicator_set_camera(trial.replicator, (CellRect){0, 0, (int32_t)(seed % 2 * 120), 70});
        run(&trial, 15, true);
        run(&trial, 15, false);
        assert_settled(&trial);
        end(&trial);
    }
}

TEST(the_stream_takes_over_when_datagrams_stop) {
    Trial trial = {.channel = BY_DATAGRAM, .delay_ms = 40};
    begin(&trial, 1, 200);
    run(&trial, 3, true);
    trial.loss_percent = 100;
    run(&trial, 1, true);
    run(&trial, 1, false);
    trial.channel = BY_STREAM;
    run(&trial, 5, false);
    assert_settled(&trial);
    end(&trial);
}

TEST(an_exact_update_puts_everything_right_at_once) {
    Trial trial = {.channel = BY_DATAGRAM, .loss_percent = 50};
    begin(&trial, 2, 10000); // more than one message can add
    run(&trial, 1, true);
    trial.exact = true;
    for (int i = 0; i < 5; i++) {
        tick(&trial, true);
        assert_view_equals(replica_view(trial.replica), &trial.truth);
    }
    end(&trial);
}

TEST(a_crowd_keeps_to_the_budget_and_the_screen_comes_first) {
    Trial trial = {.channel = BY_DATAGRAM, .loss_percent = 5};
    CellRect screen = {0, 0, 120, 70};
    begin(&trial, 3, 10000);
    replicator_set_camera(trial.replicator, screen);
    run(&trial, 2, true); // the first update is sent whatever it costs
    trial.bytes = 0;
    run(&trial, 8, true);
    assert_in_range(trial.bytes, 8 * FLOW_MOST * 3 / 4, 8 * FLOW_MOST);
    assert_in_range(share_within(&trial, screen, true, METRE), 97, 100);
    assert_in_range(share_within(&trial, screen, false, 8 * METRE), 97, 100);
    end(&trial);
}

// Of the wrecks in the truth, in or out of an area.
static uint32_t count_missing_wrecks(Trial *trial, CellRect area, bool inside) {
    uint32_t missing = 0;
    for (uint32_t i = 0; i < trial->truth.things.count; i++) {
        const Thing *real = &trial->truth.things.items[i];
        Vec2 at = real->position;
        missing += real->flags & THING_WRECK &&
                   !view_thing(replica_view(trial->replica), real->id) &&
                   inside == (at.x < area.right * METRE && at.y < area.bottom * METRE);
    }
    return missing;
}

TEST(wrecks_off_the_screen_wait_for_the_living) {
    Trial trial = {.channel = BY_DATAGRAM};
    CellRect screen = {0, 0, 120, 70};
    begin(&trial, 5, 10000);
    replicator_set_camera(trial.replicator, screen);
    run(&trial, 3, true);
    ThingArray *things = &trial.truth.things;
    ThingId fallen = things->items[0].id;
    for (uint32_t i = 0; i < things->count; i += 10) {
        be_born(&trial, &things->items[i]);
        things->items[i].flags = THING_WRECK;
    }
    for (int i = 0; i < 3; i++) {
        trial.truth.tick++;
        update(&trial);
    }
    assert_null(view_thing(replica_view(trial.replica), fallen));
    assert_int_equal(count_missing_wrecks(&trial, screen, true), 0);
    uint32_t waiting = count_missing_wrecks(&trial, screen, false);
    assert_in_range(waiting, 500, 1000);
    trial.truth.tick++;
    update(&trial);
    assert_in_range(count_missing_wrecks(&trial, screen, false), waiting - 5, waiting - 1);
    run(&trial, 10, false);
    assert_settled(&trial);
    end(&trial);
}

TEST(wrecks_on_a_close_screen_come_however_crowded_it_is) {
    Trial trial = {.channel = BY_DATAGRAM};
    begin(&trial, 5, 40000); // with no camera, all of them are on it
    run(&trial, 4, true);
    for (uint32_t i = 0; i < 100; i++) {
        be_born(&trial, &trial.truth.things.items[i]);
        trial.truth.things.items[i].flags = THING_WRECK;
    }
    trial.truth.tick++;
    update(&trial);
    assert_int_equal(count_missing_wrecks(&trial, (CellRect){0}, false), 0);
    end(&trial);
}

TEST(the_budget_backs_off_under_loss_and_recovers) {
    Trial trial = {.channel = BY_DATAGRAM, .loss_percent = 40, .delay_ms = 30};
    begin(&trial, 4, 2500);
    run(&trial, 8, true);
    trial.bytes = 0;
    run(&trial, 2, true);
    assert_in_range(trial.bytes, 1, 2 * FLOW_MOST / 4);
    trial.loss_percent = 0;
    run(&trial, 10, true);
    trial.bytes = 0;
    run(&trial, 2, true);
    assert_in_range(trial.bytes, 2 * FLOW_MOST / 2, 2 * FLOW_MOST);
    end(&trial);
}

TEST(events_all_arrive_and_no_shot_arrives_twice) {
    Trial trial = {.channel = BY_DATAGRAM, .loss_percent = 20, .delay_ms = 50, .jitter_ms = 200};
    begin(&trial, 5, 10);
    bool seen[400] = {false};
    for (Tick i = 0; i < COUNT_OF(seen); i++) {
        array_push(&trial.news.shots, (Shot){.tick = i, .duration = 5});
        array_push(&trial.news.events, (Event){.tick = i, .kind = EVENT_DESTROYED});
        tick(&trial, true);
    }
    run(&trial, 2, false);
    const News *news = replica_news(trial.replica);
    assert_int_equal(news->events.count, COUNT_OF(seen));
    assert_in_range(news->shots.count, COUNT_OF(seen) * 7 / 10, COUNT_OF(seen) - 1);
    for (uint32_t i = 0; i < news->shots.count; i++) {
        assert_false(seen[news->shots.items[i].tick]);
        seen[news->shots.items[i].tick] = true;
    }
    end(&trial);
}

TEST(a_paused_crowd_comes_to_be_exact_in_mid_stride) {
    Trial trial = {.channel = BY_DATAGRAM, .loss_percent = 10, .delay_ms = 75, .jitter_ms = 30};
    begin(&trial, 6, 1000);
    replicator_set_camera(trial.replicator, (CellRect){0, 0, MAP_MAX_SIZE, MAP_MAX_SIZE});
    run(&trial, 3, true);
    for (int i = 0; i < 5 * TICKS_PER_SECOND; i++) {
        update(&trial);
    }
    assert_view_equals(replica_view(trial.replica), &trial.truth);
    end(&trial);
}

TEST(a_gift_changes_hands_and_keeps_its_name) {
    Trial trial = {.channel = BY_DATAGRAM, .loss_percent = 20, .delay_ms = 75, .jitter_ms = 100};
    begin(&trial, 7, 100);
    run(&trial, 3, true);
    run(&trial, 1, false);
    for (uint32_t i = 0; i < trial.truth.things.count; i += 2) {
        trial.truth.things.items[i].player = 1;
    }
    for (int i = 0; i < 5 * TICKS_PER_SECOND; i++) {
        tick(&trial, false);
        assert_non_null(view_thing(replica_view(trial.replica), trial.truth.things.items[0].id));
    }
    assert_settled(&trial);
    end(&trial);
}

TEST(a_snapshot_that_overtakes_an_arrival_waits_for_it) {
    Trial trial = {.channel = BY_DATAGRAM};
    begin(&trial, 8, 1);
    run(&trial, 1, false);
    Thing *thing = &trial.truth.things.items[0];
    const Thing old = *thing;
    trial.stream_due_ms = trial.now_ms + 2 * TICK_MS;
    be_born(&trial, thing);
    tick(&trial, false);
    thing->position = (Vec2){7 * METRE, 9 * METRE};
    tick(&trial, false);
    const View *view = replica_view(trial.replica);
    assert_true(vec2_equal(view_thing(view, old.id)->position, old.position));
    trial.loss_percent = 100;
    tick(&trial, false);
    assert_true(vec2_within(view_thing(view, thing->id)->position, thing->position, METRE / 8));
    end(&trial);
}

TEST(a_death_is_told_once_though_another_takes_the_index) {
    Trial trial = {.channel = BY_DATAGRAM};
    begin(&trial, 9, 2);
    run(&trial, 1, false);
    const Thing dead[] = {trial.truth.things.items[0], array_pop(&trial.truth.things)};
    be_born(&trial, &trial.truth.things.items[0]);
    for (size_t i = 0; i < COUNT_OF(dead); i++) {
        array_push(&trial.news.events, (Event){.kind = EVENT_DESTROYED,
                                               .thing = dead[i].id,
                                               .type = dead[i].type,
                                               .position = dead[i].position});
    }
    run(&trial, 1, false);
    assert_settled(&trial);
    const EventArray *events = &replica_news(trial.replica)->events;
    assert_int_equal(events->count, COUNT_OF(dead));
    for (size_t i = 0; i < COUNT_OF(dead); i++) {
        const Event *event = &events->items[i];
        assert_true(event->kind == EVENT_DESTROYED && event->thing == dead[i].id);
        assert_true(event->type == dead[i].type && vec2_equal(event->position, dead[i].position));
    }
    end(&trial);
}

TEST(long_queues_of_orders_keep_to_the_budget_and_all_arrive) {
    Trial trial = {.channel = BY_DATAGRAM};
    begin(&trial, 10, 300);
    run(&trial, 1, false);
    trial.truth.orders.count = 0;
    for (int32_t i = 0; i < 2 * MAX_QUEUED_ORDERS; i++) {
        array_push(&trial.truth.orders, (Order){.kind = ORDER_MOVE, .point = {i * METRE, 1}});
    }
    static const struct {
        uint16_t first, count;
    } QUEUES[] = {{0, 40}, {0, 41}, {1, 40}, {1, 3}, {0, 0}};
    for (size_t i = 0; i < COUNT_OF(QUEUES); i++) {
        for (uint32_t j = 0; j < trial.truth.things.count; j++) {
            trial.truth.things.items[j].first_order = QUEUES[i].first;
            trial.truth.things.items[j].order_count = QUEUES[i].count;
        }
        trial.bytes = 0;
        run(&trial, 1, false);
        assert_in_range(trial.bytes, 1, FLOW_MOST / 2);
        run(&trial, 7, false);
        assert_settled(&trial);
    }
    end(&trial);
}

TEST(refusals_go_to_their_player_alone_and_are_capped) {
    Trial trial = {.channel = BY_DATAGRAM};
    begin(&trial, 11, 10);
    for (int i = 0; i < 2000; i++) {
        array_push(&trial.news.events, (Event){.kind = EVENT_REFUSED, .player = i < 1000});
    }
    run(&trial, 1, false);
    const EventArray *events = &replica_news(trial.replica)->events;
    assert_in_range(events->count, 1, 64);
    for (uint32_t i = 0; i < events->count; i++) {
        assert_int_equal(events->items[i].player, 0);
    }
    end(&trial);
}

TEST(orders_that_keep_changing_starve_no_others) {
    Trial trial = {.channel = BY_DATAGRAM};
    begin(&trial, 12, 1000);
    run(&trial, 1, false);
    for (int32_t i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        for (uint32_t j = 0; j < trial.truth.things.count; j++) {
            Thing *thing = &trial.truth.things.items[j];
            thing->order_count = 1;
            trial.truth.orders.items[thing->first_order] =
                (Order){.kind = ORDER_MOVE, .point = {i * METRE, (Fixed)j}};
        }
        tick(&trial, false);
    }
    ThingId last = array_last(&trial.truth.things).id;
    assert_int_equal(view_thing(replica_view(trial.replica), last)->order_count, 1);
    end(&trial);
}

TEST(far_travel_costs_no_more_by_stream_than_by_datagram) {
    size_t bytes[2];
    for (int i = 0; i < 2; i++) {
        Trial trial = {.channel = i ? BY_STREAM : BY_DATAGRAM};
        begin(&trial, 13, 200);
        run(&trial, 8, true);
        trial.bytes = 0;
        run(&trial, 4, true);
        bytes[i] = trial.bytes;
        run(&trial, 5, false);
        assert_settled(&trial);
        end(&trial);
    }
    assert_in_range(bytes[1], 1, bytes[0] * 101 / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(once_things_stop_the_view_is_the_truth_however_bad_the_line),
        cmocka_unit_test(the_stream_takes_over_when_datagrams_stop),
        cmocka_unit_test(an_exact_update_puts_everything_right_at_once),
        cmocka_unit_test(a_crowd_keeps_to_the_budget_and_the_screen_comes_first),
        cmocka_unit_test(wrecks_off_the_screen_wait_for_the_living),
        cmocka_unit_test(wrecks_on_a_close_screen_come_however_crowded_it_is),
        cmocka_unit_test(the_budget_backs_off_under_loss_and_recovers),
        cmocka_unit_test(events_all_arrive_and_no_shot_arrives_twice),
        cmocka_unit_test(a_paused_crowd_comes_to_be_exact_in_mid_stride),
        cmocka_unit_test(a_gift_changes_hands_and_keeps_its_name),
        cmocka_unit_test(a_snapshot_that_overtakes_an_arrival_waits_for_it),
        cmocka_unit_test(a_death_is_told_once_though_another_takes_the_index),
        cmocka_unit_test(long_queues_of_orders_keep_to_the_budget_and_all_arrive),
        cmocka_unit_test(refusals_go_to_their_player_alone_and_are_capped),
        cmocka_unit_test(orders_that_keep_changing_starve_no_others),
        cmocka_unit_test(far_travel_costs_no_more_by_stream_than_by_datagram),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
