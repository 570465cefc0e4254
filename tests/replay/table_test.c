#include "shared/base/random.h"
#include "shared/replay/table.h"
#include "tests/support/test.h"

enum {
    FRAMES = 12,
    KEYS = 40
};

static const TableShape LASTING = {"t", KEYS, 3, 1, false, {"a", "b", "c"}};
static const TableShape FLEETING = {"t", KEYS, 3, 0, true, {"a", "b", "c"}};

static int32_t any_value(Random *random) {
    static const int32_t EDGES[] = {0, 0, 0, 1, -1, -33, 128, INT32_MIN, INT32_MAX};
    int32_t pick = random_between(random, 0, COUNT_OF(EDGES));
    return pick < (int32_t)COUNT_OF(EDGES) ? EDGES[pick] : (int32_t)random_next(random);
}

static void fill(Table *table, Random *random) {
    int32_t odds = random_between(random, 0, 4);
    for (uint32_t key = 0; key < KEYS; key++) {
        int32_t *row = random_between(random, 1, 4) <= odds ? table_add(table, key * 1000) : NULL;
        for (uint32_t i = 0; row && i < table->shape->width; i++) {
            row[i] = any_value(random);
        }
    }
}

// The first of the frames is the empty one before the others.
static ByteArray write_frames(Table *frames, uint32_t count) {
    TableWriter writer = {0};
    for (uint32_t i = 1; i < count; i++) {
        table_write(&writer, &frames[i - 1], &frames[i]);
    }
    ByteArray bytes = {0};
    Archive archive = archive_writer(&bytes);
    table_writer_flush(&writer, frames->shape, &archive);
    archive_finish(&archive, NULL);
    table_writer_free(&writer);
    return bytes;
}

// As that shape, which may have fewer columns or more.
static void assert_reads(const ByteArray *bytes, const Table *frames, const TableShape *shape) {
    Archive archive = archive_reader(bytes->items, bytes->count);
    TableReader reader = table_reader(shape, &archive);
    assert_true(archive_finish(&archive, NULL));
    Table tables[2] = {{.shape = shape}, {.shape = shape}};
    for (uint32_t i = 1; i < FRAMES; i++) {
        const Table *now = &tables[i % 2];
        assert_true(table_read(&reader, &tables[1 - i % 2], &tables[i % 2]));
        assert_int_equal(now->keys.count, frames[i].keys.count);
        for (uint32_t row = 0; row < now->keys.count; row++) {
            assert_int_equal(now->keys.items[row], frames[i].keys.items[row]);
            for (uint32_t column = 0; column < shape->width; column++) {
                assert_int_equal(table_row(now, row)[column],
                                 column < 3 ? table_row(&frames[i], row)[column] : 0);
            }
        }
    }
    table_free(&tables[0]);
    table_free(&tables[1]);
}

TEST(any_rows_come_back_even_to_a_reader_with_other_columns) {
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Random random = {seed};
        const TableShape *shape = seed % 2 ? &LASTING : &FLEETING;
        Table frames[FRAMES] = {{.shape = shape}};
        for (uint32_t i = 1; i < FRAMES; i++) {
            frames[i].shape = shape;
            fill(&frames[i], &random);
        }
        ByteArray bytes = write_frames(frames, FRAMES);
        TableShape other = *shape;
        other.columns[3] = "later";
        for (other.width = 2; other.width <= 4; other.width++) {
            assert_reads(&bytes, frames, &other);
        }
        array_free(&bytes);
        for (uint32_t i = 0; i < FRAMES; i++) {
            table_free(&frames[i]);
        }
    }
}

static uint32_t size_of_steady_motion(uint32_t count) {
    Table frames[FRAMES] = {{.shape = &LASTING}};
    for (uint32_t i = 1; i < count; i++) {
        frames[i].shape = &LASTING;
        for (int32_t key = 0; key < KEYS; key++) {
            memcpy(table_add(&frames[i], key), (int32_t[]){key * (int32_t)i, key * key, 7}, 12);
        }
    }
    ByteArray bytes = write_frames(frames, count);
    uint32_t size = bytes.count;
    array_free(&bytes);
    for (uint32_t i = 0; i < count; i++) {
        table_free(&frames[i]);
    }
    return size;
}

TEST(steady_motion_takes_no_room) {
    assert_int_equal(size_of_steady_motion(FRAMES), size_of_steady_motion(3));
}

static bool reads_keys(const uint8_t *keys, size_t size) {
    TableReader reader = {.keys.cursor = {keys, keys + size}};
    Table before = {.shape = &LASTING}, now = before;
    bool read = table_read(&reader, &before, &now);
    table_free(&now);
    return read;
}

TEST(too_many_rows_and_garbled_streams_are_refused) {
    assert_true(reads_keys((const uint8_t[]){KEYS}, 1));
    assert_false(reads_keys((const uint8_t[]){KEYS + 1}, 1));
    assert_false(reads_keys((const uint8_t[]){0xff}, 1));       // four thousand million
    assert_false(reads_keys((const uint8_t[]){1, 0xff}, 2));    // a key as large
    assert_false(reads_keys((const uint8_t[]){1, 0xcd, 1}, 3)); // half a number
    assert_false(reads_keys((const uint8_t[]){0}, 1));          // a run with no length
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_rows_come_back_even_to_a_reader_with_other_columns),
        cmocka_unit_test(steady_motion_takes_no_room),
        cmocka_unit_test(too_many_rows_and_garbled_streams_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
