#include "net/records.h"
#include "tests/net/samples.h"
#include "tests/support/test.h"

static const Vec2 EXTENT = {300 * METRE, MAP_MAX_SIZE *METRE};

// Of every magnitude.
static uint32_t any_number(Random *random) {
    uint32_t bits = (uint32_t)random_next(random);
    return bits >> random_between(random, 0, 31);
}

static Vec2 any_place(Random *random) {
    Vec2 place = {random_between(random, 0, EXTENT.x - 1), 0};
    place.y = random_between(random, 0, EXTENT.y - 1);
    return place;
}

static void make_motion(Random *random, Motion *motion) {
    motion->position = any_place(random);
    motion->heading = (Angle)random_next(random);
    motion->aim = random_next(random) & 1 ? motion->heading : (Angle)random_next(random);
    motion->brief = random_next(random) & 1;
    Direction ahead = angle_direction(random_next(random) & 1 ? motion->heading : motion->aim);
    float speed = (float)random_between(random, 0, METRE / 2);
    motion->velocity = (Vec2){(Fixed)(ahead.x * speed), (Fixed)(ahead.y * speed)};
}

static void make_health(Random *random, Health *health) {
    bool plain = random_next(random) & 1;
    health->hit_points = (int32_t)any_number(random);
    health->progress = plain ? 0 : (uint16_t)random_between(random, 0, PROGRESS_DONE);
    health->flags = plain ? THING_FINISHED : (uint8_t)random_next(random);
}

// From a few, so that they repeat.
static void make_order(Random *random, OrderRecord *record) {
    record->kept = (uint16_t)random_between(random, 0, RECORDS_MAX_ORDERS - 1);
    record->has_order = true;
    Random one = {(uint64_t)random_between(random, 0, 12)};
    record->order.kind = (OrderKind)random_between(&one, 0, ORDER_KIND_COUNT - 1);
    record->order.point = any_place(&one);
    record->order.target = any_number(&one);
    record->order.type = (TypeId)any_number(&one);
    record->order.count = (uint16_t)any_number(&one);
}

static void make_shot(Random *random, Shot *shot) {
    shot->tick = any_number(random);
    shot->weapon = (WeaponId)any_number(random);
    shot->duration = (uint16_t)any_number(random);
    shot->shooter = any_number(random);
    shot->target = any_number(random);
    shot->from = any_place(random);
    shot->to = any_place(random);
}

static void make_event(Random *random, Event *event) {
    event->tick = any_number(random);
    event->kind = (EventKind)random_between(random, 0, EVENT_KIND_COUNT - 1);
    event->thing = any_number(random);
    event->other = any_number(random);
    event->type = random_next(random) & 1 ? TYPE_NONE
                                          : (TypeId)random_between(random, 0, RULES_MAX_TYPES - 1);
    event->player = (PlayerId)random_between(random, 0, MAX_PLAYERS - 1);
    event->refusal = (Refusal)random_between(random, 0, REFUSAL_COUNT - 1);
    event->position = any_place(random);
}

static void make_record(Random *random, uint32_t index, Record *record) {
    memset(record, 0, sizeof *record);
    RecordKind kind = record->kind = (RecordKind)random_between(random, RECORD_THING, RECORD_EVENT);
    if (kind != RECORD_REMOVED && kind != RECORD_ORDER) {
        record->grain = (Grain)random_between(random, GRAIN_EXACT, GRAIN_COARSE);
    }
    record->index =
        kind == RECORD_SHOT || kind == RECORD_IMPACT || kind == RECORD_EVENT ? 0 : index;
    if (kind == RECORD_THING) {
        record->thing.added_ago = any_number(random);
        record->thing.has_motion = record->thing.has_health = true;
        make_motion(random, &record->thing.motion);
        make_health(random, &record->thing.health);
    } else if (kind == RECORD_SHOT) {
        make_shot(random, &record->shot);
    } else if (kind == RECORD_IMPACT) {
        record->impact.tick = any_number(random);
        record->impact.hit = random_next(random) & 1;
        record->impact.position = any_place(random);
    } else if (kind == RECORD_ADDED) {
        record->added.id = any_number(random) << HANDLE_INDEX_BITS | index;
        record->added.type = (TypeId)random_between(random, 0, RULES_MAX_TYPES - 1);
        record->added.player = (PlayerId)random_between(random, 0, MAX_PLAYERS - 1);
        make_motion(random, &record->added.motion);
        make_health(random, &record->added.health);
    } else if (kind == RECORD_REMOVED) {
        record->destroyed = random_next(random) & 1;
    } else if (kind == RECORD_ORDER) {
        make_order(random, &record->order);
    } else {
        make_event(random, &record->event);
    }
}

static void assert_near(Vec2 a, Vec2 b, Grain grain) {
    static const Fixed STEPS[] = {0, METRE / 16, METRE / 4, METRE / 2};
    assert_true(vec2_within(a, b, STEPS[grain] * 3 / 4));
}

static void assert_motion_close(const Motion *a, const Motion *b, Grain grain) {
    int slack = grain == GRAIN_EXACT ? 0 : 1 << grain;
    assert_near(a->position, b->position, grain);
    assert_true(vec2_within(a->velocity, b->velocity, slack * 5));
    assert_true(abs(angle_between(a->heading, b->heading)) <= slack * 64);
    assert_true(abs(angle_between(a->aim, b->aim)) <= slack * 64 || grain == GRAIN_COARSE);
}

static void assert_close(const Record *sent, const Record *got) {
    Grain grain = sent->grain;
    assert_int_equal(got->index, sent->index);
    if (sent->kind == RECORD_THING) {
        assert_int_equal(got->thing.added_ago, sent->thing.added_ago);
        assert_memory_equal(&got->thing.health, &sent->thing.health, sizeof(Health));
        assert_motion_close(&sent->thing.motion, &got->thing.motion, grain);
    } else if (sent->kind == RECORD_ADDED) {
        assert_memory_equal(&got->added, &sent->added, offsetof(AddedRecord, motion));
        assert_motion_close(&sent->added.motion, &got->added.motion, grain);
    } else if (sent->kind == RECORD_SHOT) {
        assert_memory_equal(&got->shot, &sent->shot,
                            grain == GRAIN_COARSE ? offsetof(Shot, shooter) : offsetof(Shot, from));
        assert_near(sent->shot.from, got->shot.from, grain);
        assert_near(sent->shot.to, got->shot.to, grain);
    } else if (sent->kind == RECORD_IMPACT) {
        assert_memory_equal(&got->impact, &sent->impact, offsetof(Impact, position));
    } else if (sent->kind == RECORD_EVENT) {
        assert_memory_equal(&got->event, &sent->event, offsetof(Event, position));
        assert_near(sent->event.position, got->event.position, grain);
    } else {
        assert_memory_equal(got, sent, sizeof *got);
    }
}

TEST(a_full_message_reads_back_as_the_writer_expects) {
    Random random = {2};
    for (int round = 0; round < 300; round++) {
        uint8_t buffer[RECORDS_MAX_SIZE];
        Record written[RECORDS_MAX_SIZE / 4];
        uint32_t count = 0, index = 1;
        Records writer = records_writer(buffer, 5000, EXTENT);
        for (; !records_are_full(&writer); count++) {
            Record original;
            index += any_number(&random) % 1000;
            make_record(&random, index, &original);
            memcpy(&written[count], &original, sizeof original);
            records_put(&writer, &written[count]);
            assert_close(&original, &written[count]);
        }
        Records reader = records_reader(records_finish(&writer), 5000, EXTENT);
        Record got;
        for (uint32_t i = 0; i < count; i++) {
            assert_true(records_next(&reader, &got));
            assert_memory_equal(&got, &written[i], sizeof got);
        }
        assert_false(records_next(&reader, &got) || reader.bits.failed);
    }
}

TEST(a_wrapped_position_is_found_from_anywhere_in_reach) {
    Random random = {4};
    for (int round = 0; round < 2000; round++) {
        uint8_t buffer[RECORDS_MAX_SIZE];
        Record sent = {.kind = RECORD_THING,
                       .grain = (Grain)(round % 4),
                       .thing = {.has_motion = true,
                                 .wrapped = true,
                                 .motion.position = any_place(&random)}},
               got;
        Vec2 near = sent.thing.motion.position;
        near.x += round & 4 ? WRAP_REACH : -WRAP_REACH;
        near.y += random_between(&random, -WRAP_REACH, WRAP_REACH);
        Vec2 truth = sent.thing.motion.position;
        Records writer = records_writer(buffer, 0, EXTENT);
        records_put(&writer, &sent);
        Records reader = records_reader(records_finish(&writer), 0, EXTENT);
        assert_true(records_next(&reader, &got));
        Vec2 found = records_unwrap(got.thing.motion.position, near);
        assert_true(vec2_equal(found, sent.thing.motion.position));
        assert_near(found, truth, sent.grain);
    }
}

TEST(noise_reads_as_records_on_the_map_or_as_a_fault) {
    Random random = {3};
    int things = 0;
    for (int round = 0; round < 5000; round++) {
        size_t size = (size_t)random_between(&random, 1, 80);
        uint8_t *noise = malloc(size);
        for (size_t i = 0; i < size; i++) {
            noise[i] = (uint8_t)(random_next(&random) | (round % 3 ? 0 : random_next(&random)));
        }
        Records reader = records_reader((Bytes){noise, size}, 0, EXTENT);
        for (Record got; records_next(&reader, &got);) {
            if (got.kind == RECORD_THING) {
                things++;
                assert_in_range(got.index, 0, HANDLE_CAPACITY - 1);
                assert_in_range(got.thing.motion.position.x, 0, EXTENT.x - 1);
                assert_in_range(got.thing.health.progress, 0, PROGRESS_DONE);
            }
        }
        free(noise);
    }
    assert_true(things > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_message_reads_back_as_the_writer_expects),
        cmocka_unit_test(a_wrapped_position_is_found_from_anywhere_in_reach),
        cmocka_unit_test(noise_reads_as_records_on_the_map_or_as_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
