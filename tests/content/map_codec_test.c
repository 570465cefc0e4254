#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/content/compression.h"
#include "shared/content/map_load.h"
#include "tests/content/expect.h"

static Map *load_sample(void) {
    Error error;
    Map *map = map_load(NULL, TEST_SOURCE_DIR "/tests/content/maps/csv.tmx", 0, &error);
    assert_that(map, "%s", error.message);
    return map;
}

static Map *pass_through(const Map *map, Error *error) {
    ByteArray bytes = {0};
    map_encode(map, &bytes);
    Map *copy = map_decode(bytes.items, bytes.count, error);
    array_free(&bytes);
    return copy;
}

static void expect_refused(Map *map, const char *cause) {
    Error error;
    assert_null(pass_through(map, &error));
    assert_contains(error.message, cause);
    map_destroy(map);
}

TEST(bytes_give_back_the_same_map) {
    Map *map = load_sample();
    Error error;
    Map *copy = pass_through(map, &error);
    assert_that(copy, "%s", error.message);
    assert_string_equal(copy->name, map->name);
    expect_same_map(copy, map);
    map_destroy(copy);
    map_destroy(map);
}

TEST(what_no_file_could_give_is_refused) {
    expect_refused(map_create("wide", MAP_MAX_SIZE + 1, 1), "a side must be from 1 to 2048");
    Map *map = load_sample();
    map->cells[0].kind = CELL_KINDS;
    expect_refused(map, "no known kind");
    map = load_sample();
    map->cells[0].level = 1;
    expect_refused(map, "with no ramp or cliff");
    map = load_sample();
    map->starts.items[0].x = 500 * METRE;
    expect_refused(map, "outside the map");
    map = load_sample();
    array_push(&map->deposits, (Vec2){4 * METRE, 22 * METRE});
    expect_refused(map, "open ground");
    map = load_sample();
    map->name[0] = '\n';
    expect_refused(map, "not printable");
}

TEST(mangled_bytes_give_a_sound_map_or_an_error) {
    Map *map = load_sample();
    ByteArray packed = {0};
    ByteArray plain = {0};
    map_encode(map, &packed);
    map_destroy(map);
    assert_true(compression_unpack(COMPRESSION_ZSTD, packed.items, packed.count, MAP_MAX_ENCODED,
                                   &plain, NULL));
    Random random = {3};
    for (uint32_t i = 0; i < 2 * plain.count; i++) {
        uint8_t *bytes = memory_copy(plain.items, plain.count);
        bool cut = i < plain.count;
        bytes[cut ? i : i - plain.count] = (uint8_t)random_next(&random);
        packed.count = 0;
        compression_pack(bytes, cut ? i : plain.count, &packed);
        free(bytes);

        Error error = {""};
        map = map_decode(packed.items, packed.count, &error);
        assert_true(map ? !cut : strncmp(error.message, "map: ", 5) == 0);
        for (int32_t cell = 0; map && cell < map->width * map->height; cell++) {
            assert_true(map->cells[cell].kind < CELL_KINDS && map->cells[cell].level < MAP_LEVELS);
        }
        map_destroy(map);
    }
    array_free(&packed);
    array_free(&plain);
}

TEST(a_small_frame_cannot_unpack_to_a_huge_one) {
    uint8_t *zeros = memory_alloc(MAP_MAX_ENCODED + 1, 1);
    ByteArray packed = {0};
    compression_pack(zeros, MAP_MAX_ENCODED + 1, &packed);
    Error error;
    assert_null(map_decode(packed.items, packed.count, &error));
    assert_contains(error.message, "holds more than");
    array_free(&packed);
    free(zeros);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_give_back_the_same_map),
        cmocka_unit_test(what_no_file_could_give_is_refused),
        cmocka_unit_test(mangled_bytes_give_a_sound_map_or_an_error),
        cmocka_unit_test(a_small_frame_cannot_unpack_to_a_huge_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
