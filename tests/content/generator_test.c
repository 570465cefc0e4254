#include <stdio.h>

#include "shared/content/generator.h"
#include "shared/content/map_load.h"
#include "shared/content/tiled_write.h"
#include "tests/content/expect.h"
#include "tests/content/fairness.h"
#include "tests/content/walker.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"

static Map *load(const char *name, uint32_t players) {
    Error error;
    Map *map = map_load(NULL, name, players, &error);
    assert_that(map, "%s", error.message);
    return map;
}

static void expect_round_trip(const Map *map) {
    Scratch scratch = scratch_create();
    ByteArray text = {0};
    tiled_write(map, &text);
    array_push(&text, 0);
    Map *read = load(scratch_write(&scratch, "written.tmx", (const char *)text.items), 0);
    expect_same_map(read, map);
    assert_string_equal(read->description, map->description);
    map_destroy(read);
    array_free(&text);
    scratch_destroy(&scratch);
}

// Every size with every style, and every number of players, but mostly the usual ones.
// SALIENT_MAP_SEEDS asks for a longer run.
TEST(every_seed_gives_a_sound_map) {
    static const uint32_t usual[] = {2, 4, 2, 3, 2, 8, 2, 6, 2, 4, 5};
    const char *asked = getenv("SALIENT_MAP_SEEDS");
    uint32_t count = asked ? (uint32_t)strtoul(asked, NULL, 10) : 24;
    for (uint32_t seed = 0; seed < count; seed++) {
        uint32_t players = seed % 12 ? usual[seed % COUNT_OF(usual)] : 7 + seed / 4 % 10;
        Recipe recipe = {seed, players, seed % MAP_SIZE_COUNT, seed % MAP_STYLE_COUNT};
        Error error;
        Map *map = map_generate(recipe, &error);
        assert_that(map, "%s", error.message);
        assert_int_equal(map->starts.count, players);
        expect_symmetry(map);
        expect_like_prospects(map);
        expect_reach(map, 6);
        uint32_t rival = players > 4 ? 1 : 1 + seed % (players - 1);
        assert_that(survives_roadblocks(map, 0, rival, 2) &&
                        survives_roadblocks(map, 0, players / 2, 1),
                    "%s has too few routes", map->name);
        expect_round_trip(map);
        map_destroy(map);
    }
}

TEST(one_bridge_counts_as_one_route) {
    Map *map = map_create("bridge", 240, 100);
    array_push(&map->starts, (Vec2){20 * METRE, 50 * METRE});
    array_push(&map->starts, (Vec2){220 * METRE, 50 * METRE});
    assert_true(survives_roadblocks(map, 0, 1, 2));
    map_block_square(map, (Vec2){100 * METRE, 20 * METRE}, 40);
    map_block_square(map, (Vec2){100 * METRE, 80 * METRE}, 40);
    assert_true(survives_roadblocks(map, 0, 1, 0));
    assert_false(survives_roadblocks(map, 0, 1, 1));
    map_destroy(map);
}

static uint32_t fingerprint(const char *name) {
    Map *map = load(name, 0);
    uint32_t sum = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        sum = sum * 31 + map->cells[i].level * CELL_KINDS + map->cells[i].kind;
    }
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        sum = sum * 31 + (uint32_t)(map->deposits.items[i].x + 7 * map->deposits.items[i].y);
    }
    map_destroy(map);
    return sum;
}

// Players pass seeds round, so change these figures only on purpose.
TEST(a_seed_keeps_its_map) {
    assert_int_equal(fingerprint("random:1"), 0xE534C720);
    assert_int_equal(fingerprint("random:2:5:small:islands"), 0x66743060);
    assert_int_not_equal(fingerprint("random:2"), fingerprint("random:1"));
}

TEST(a_name_is_filled_in_or_refused) {
    Map *map = load("random:Desert:7:small", 3);
    assert_string_equal(map->name, "random:7:3:small:desert");
    map_destroy(map);
    static const char *const cases[][2] = {
        {"random:", "and found \"\""},
        {"random:1:2:3", "and found \"3\""},
        {"random:swamp", "random:swamp: expected random[:SEED"},
        {"random:-1", "the seed must be from 0 to 4294967295"},
        {"random:4294967296", "the seed must be"},
        {"random:1:17", "the players must be from 2 to 16"},
        {"random:1:2", "has starts for 2, and the match has 3 players"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(map_load(NULL, cases[i][0], 3, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(units_and_regions_are_written_too) {
    Map *map = load("random:3:small", 2);
    PlacedUnit unit = {
        .type = "a<&\"b", .player = 1, .position = {METRE / 2, 9 * METRE}, .facing = {-METRE, 0}};
    MapRegion region = {"pass", {8 * METRE, 9 * METRE}, {12 * METRE, METRE}, true};
    array_push(&map->units, unit);
    array_push(&map->regions, region);
    Scratch scratch = scratch_create();
    ByteArray text = {0};
    tiled_write(map, &text);
    array_push(&text, 0);
    Map *read = load(scratch_write(&scratch, "written.tmx", (const char *)text.items), 0);
    assert_true(read->units.count == 1 && read->units.items[0].player == 1);
    assert_string_equal(read->units.items[0].type, unit.type);
    assert_true(vec2_equal(read->units.items[0].position, unit.position));
    assert_true(vec2_equal(read->units.items[0].facing, unit.facing));
    const MapRegion *found = map_find_region(read, "pass");
    assert_true(found && found->round && vec2_equal(found->centre, region.centre) &&
                vec2_equal(found->half, region.half));
    map_destroy(read);
    map_destroy(map);
    array_free(&text);
    scratch_destroy(&scratch);
}

TEST(the_tool_writes_the_map_that_a_match_would_make) {
    Scratch scratch = scratch_create();
    const char *path = scratch_write(&scratch, "out.tmx", "");
    Process process = process_start(ARGUMENTS(TOOL, "map", "--seed", "9", "--players", "4",
                                              "--size", "small", "--style", "lakes", path));
    assert_int_equal(process_finish(&process, 60), 0);
    process_free(&process);
    Map *written = load(path, 4);
    Map *made = load("random:9:4:small:lakes", 4);
    expect_same_map(written, made);
    map_destroy(written);
    map_destroy(made);

    process = process_start(ARGUMENTS(TOOL, "map", "--size", "huge"));
    assert_int_equal(process_finish(&process, 60), 2);
    assert_contains(process_errors(&process), "small, medium or large");
    process_free(&process);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_gives_a_sound_map),
        cmocka_unit_test(one_bridge_counts_as_one_route),
        cmocka_unit_test(a_seed_keeps_its_map),
        cmocka_unit_test(a_name_is_filled_in_or_refused),
        cmocka_unit_test(units_and_regions_are_written_too),
        cmocka_unit_test(the_tool_writes_the_map_that_a_match_would_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
