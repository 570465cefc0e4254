#include "shared/base/random.h"
#include "shared/content/map_load.h"
#include "shared/content/settle.h"
#include "tests/content/expect.h"
#include "tests/content/walker.h"

enum {
    TANK = 2,
    TITAN = 6
};

static void fill(Map *map, CellRect rect, CellKind kind) {
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        for (int32_t x = rect.left; x < rect.right; x++) {
            map->cells[y * map->width + x].kind = kind & 0xFU;
        }
    }
}

static Map *strewn_with_rocks(uint64_t seed, int32_t side) {
    Random random = {seed};
    Map *map = map_create("rocks", side + 1, side);
    for (int32_t i = 0; i < side * side / 1200; i++) {
        Vec2 centre = {0};
        centre.x = random_between(&random, 0, side) * METRE;
        centre.y = random_between(&random, 0, side) * METRE;
        map_block_square(map, centre, random_between(&random, 2, 24));
    }
    return map;
}

static void settle(Map *map, uint32_t players) {
    Error error;
    assert_that(map_settle(map, players, &error), "%s", error.message);
    assert_int_equal(map->starts.count, players);

    // Decoding checks that each site has room, and overlaps no other.
    ByteArray bytes = {0};
    map_encode(map, &bytes);
    Map *copy = map_decode(bytes.items, bytes.count, &error);
    assert_that(copy, "%s", error.message);
    map_destroy(copy);
    array_free(&bytes);
}

// Deposits come in rounds of one for each seat.
static void expect_fair_deposits(const Map *map) {
    uint32_t players = map->starts.count;
    assert_int_equal(map->deposits.count % players, 0);
    assert_true(map->deposits.count >= 4 * players);
    Walker walkers[MAP_MAX_STARTS];
    for (uint32_t seat = 0; seat < players; seat++) {
        walkers[seat] = walker_create(map, map->starts.items[seat], TANK);
    }
    int32_t totals[MAP_MAX_STARTS] = {0};
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        int32_t own = walker_distance(&walkers[i % players], map, map->deposits.items[i], 0);
        assert_in_range(own, 8, i < 4 * players ? 32 : map->width * 2);
        totals[i % players] += own;
        for (uint32_t seat = 0; seat < players; seat++) {
            // The survey is coarser than this search.
            assert_true(walker_distance(&walkers[seat], map, map->deposits.items[i], 0) >=
                        own * 9 / 10);
        }
    }
    for (uint32_t seat = 0; seat < players; seat++) {
        assert_in_range(totals[seat], totals[0] * 4 / 5, totals[0] * 5 / 4);
        walker_destroy(&walkers[seat]);
    }
}

// With an extractor on every deposit.
static void expect_starts_joined(Map *map, int32_t walker_side, int32_t least_apart) {
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        map_block_square(map, map->deposits.items[i], MAP_DEPOSIT_SIDE);
    }
    Walker walker = walker_create(map, map->starts.items[0], walker_side);
    for (uint32_t seat = 1; seat < map->starts.count; seat++) {
        assert_true(walker_distance(&walker, map, map->starts.items[seat], 0) >= least_apart);
    }
    walker_destroy(&walker);
}

TEST(random_terrain_is_settled_fairly) {
    static const struct {
        uint32_t players;
        int32_t side, least_apart;
    } cases[] = {{2, 128, 100}, {2, 200, 180}, {3, 200, 120},
                 {4, 200, 110}, {7, 256, 80},  {16, 320, 56}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Map *map = strewn_with_rocks(i, cases[i].side);
        Map *twin = strewn_with_rocks(i, cases[i].side);
        settle(map, cases[i].players);
        settle(twin, cases[i].players);
        expect_same_map(map, twin);
        expect_fair_deposits(map);
        expect_starts_joined(map, TITAN, cases[i].least_apart);
        map_destroy(twin);
        map_destroy(map);
    }
}

TEST(only_the_largest_region_is_used) {
    Map *map = map_create("shore", 200, 100);
    fill(map, (CellRect){60, 0, 64, 100}, CELL_WATER);
    fill(map, (CellRect){60, 50, 64, 51}, CELL_GRASS); // too narrow for a tank
    settle(map, 2);
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        assert_true(map->deposits.items[i].x > 64 * METRE);
    }
    assert_true(MIN(map->starts.items[0].x, map->starts.items[1].x) > 64 * METRE);
    map_destroy(map);
}

TEST(rooms_joined_by_narrow_passes_stay_joined) {
    Map *map = map_create("rooms", 200, 60);
    for (int32_t left = 56; left < 140; left += 72) {
        fill(map, (CellRect){left, 0, left + 16, 60}, CELL_ROCK);
        fill(map, (CellRect){left, 27, left + 16, 32}, CELL_GRASS);
    }
    settle(map, 3);
    expect_fair_deposits(map);
    expect_starts_joined(map, TANK, 50);
    map_destroy(map);
}

TEST(a_small_map_seats_what_it_can) {
    Map *map = map_create("small", 40, 40);
    Error error;
    assert_false(map_settle(map, 9, &error));
    assert_contains(error.message, "too cramped for 9 players");
    assert_int_equal(map->starts.count + map->deposits.count, 0);
    settle(map, 2);
    assert_true(map->deposits.count >= 2);
    map_destroy(map);

    map = map_create("alone", 64, 64);
    settle(map, 1);
    expect_fair_deposits(map);
    map_destroy(map);

    map = map_create("speck", 1, 1);
    assert_false(map_settle(map, 1, &error));
    map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_terrain_is_settled_fairly),
        cmocka_unit_test(only_the_largest_region_is_used),
        cmocka_unit_test(rooms_joined_by_narrow_passes_stay_joined),
        cmocka_unit_test(a_small_map_seats_what_it_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
