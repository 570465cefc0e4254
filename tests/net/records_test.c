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

static void make_thing(Random *random, uint32_t index, ThingRecord *thing) {
    thing->index = index;
    thing->has_motion = thing->has_health = true;
    thing->exact = random_next(random) & 1;
    thing->motion.position = any_place(random);
    thing->motion.velocity.x = random_between(random, -2 * METRE, 2 * METRE);
    thing->motion.velocity.y = random_between(random, -3, 3);
    thing->motion.heading = (Angle)random_next(random);
    thing->motion.aim =
        random_next(random) & 1 ? thing->motion.heading : (Angle)random_next(random);
    thing->health.hit_points = (int32_t)any_number(random);
    thing->health.progress = (uint16_t)random_between(random, 0, PROGRESS_DONE);
    thing->health.flags = (uint8_t)random_next(random);
}

static void make_record(Random *random, uint32_t index, Record *record) {
    memset(record, 0, sizeof *record);
    record->kind = (RecordKind)random_between(random, RECORD_THING, RECORD_IMPACT);
    if (record->kind == RECORD_THING) {
        make_thing(random, index, &record->thing);
    } else if (record->kind == RECORD_SHOT) {
        record->shot.tick = any_number(random);
        record->shot.weapon = (WeaponId)any_number(random);
        record->shot.duration = (uint16_t)any_number(random);
        record->shot.shooter = any_number(random);
        record->shot.target = any_number(random);
        record->shot.from = any_place(random);
        record->shot.to = any_place(random);
    } else {
        record->impact.tick = any_number(random);
        record->impact.hit = random_next(random) & 1;
        record->impact.position = any_place(random);
    }
}

static void assert_close(const Record *sent, const Record *got) {
    if (sent->kind == RECORD_THING) {
        const Motion *a = &sent->thing.motion, *b = &got->thing.motion;
        int slack = sent->thing.exact ? 0 : 1;
        assert_int_equal(got->thing.index, sent->thing.index);
        assert_memory_equal(&got->thing.health, &sent->thing.health, sizeof(Health));
        assert_true(vec2_within(a->position, b->position, slack * METRE / 22));
        assert_true(vec2_within(a->velocity, b->velocity, slack * 2));
        assert_true(abs(angle_between(a->heading, b->heading)) <= slack * 128);
        assert_true(abs(angle_between(a->aim, b->aim)) <= slack * 128);
    } else if (sent->kind == RECORD_SHOT) {
        assert_memory_equal(&got->shot, &sent->shot, offsetof(Shot, from));
        assert_true(vec2_within(sent->shot.to, got->shot.to, METRE / 22));
    } else {
        assert_memory_equal(&got->impact, &sent->impact, offsetof(Impact, position));
    }
}

TEST(a_full_snapshot_reads_back_as_the_writer_expects) {
    Random random = {2};
    for (int round = 0; round < 300; round++) {
        uint8_t buffer[RECORDS_MAX_SIZE];
        Record written[RECORDS_MAX_SIZE / 4];
        uint32_t count = 0, index = 0;
        Records writer = records_writer(buffer, 5000, EXTENT);
        for (; !records_are_full(&writer); count++) {
            Record original;
            index += 1 + any_number(&random) % 1000;
            make_record(&random, index, &original);
            memcpy(&written[count], &original, sizeof original);
            records_code(&writer, &written[count]);
            assert_close(&original, &written[count]);
        }
        memset(&written[count], 0, sizeof *written); // the end
        Records reader = records_reader(records_finish(&writer), 5000, EXTENT);
        for (uint32_t i = 0; i <= count; i++) {
            Record got;
            memset(&got, 0, sizeof got);
            records_code(&reader, &got);
            assert_memory_equal(&got, &written[i], sizeof got);
        }
        assert_false(reader.bits.failed);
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
        for (Record got = {.kind = RECORD_THING}; got.kind != RECORD_END;) {
            memset(&got, 0, sizeof got);
            records_code(&reader, &got);
            if (got.kind == RECORD_THING) {
                things++;
                assert_in_range(got.thing.index, 0, HANDLE_CAPACITY - 1);
                assert_in_range(got.thing.motion.position.x, 0, EXTENT.x - 1);
                assert_in_range(got.thing.health.progress, 0, PROGRESS_DONE);
            }
        }
        free(noise);
    }
    assert_true(things > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_snapshot_reads_back_as_the_writer_expects),
        cmocka_unit_test(noise_reads_as_records_on_the_map_or_as_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
