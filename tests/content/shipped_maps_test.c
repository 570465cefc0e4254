#include "shared/content/map_load.h"
#include "tests/content/expect.h"
#include "tests/content/walker.h"
#include "tests/support/scratch.h"

enum {
    WIDE_PASS = 10,
    TITAN = 6,
    HOME_RANGE = 36 * METRE
};

static void for_each_map(void (*check)(Map *map)) {
    Content *content = content_create(NULL, 0, NULL);
    NameArray names = content_list(content, "maps", ".tmx");
    assert_true(names.count >= 2);
    for (uint32_t i = 0; i < names.count; i++) {
        Error error;
        Map *map = map_load(content, names.items[i], 2, &error);
        assert_that(map, "%s", error.message);
        check(map);
        map_destroy(map);
    }
    names_free(&names);
    content_destroy(content);
}

// About the middle, by one seat.
static Vec2 turn(const Map *map, Vec2 point) {
    for (uint32_t turned = 0; turned < 4; turned += map->starts.count) {
        point = (Vec2){map->width * METRE - point.y, point.x};
    }
    return point;
}

static void check_symmetry(Map *map) {
    assert_int_equal(map->width, map->height);
    assert_that(map->starts.count == 2 || map->starts.count == 4, "no test for %s", map->name);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        Cell cell = map_cell_at(map, turn(map, vec2_cell_centre(i % map->width, i / map->width)));
        expect_cell(map, i % map->width, i / map->width, cell.kind, cell.level);
    }
    for (uint32_t i = 0; i < map->starts.count; i++) {
        Vec2 next = map->starts.items[(i + 1) % map->starts.count];
        assert_true(vec2_equal(turn(map, map->starts.items[i]), next));
    }
    uint32_t twins = 0;
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        for (uint32_t j = 0; j < map->deposits.count; j++) {
            twins += vec2_equal(turn(map, map->deposits.items[i]), map->deposits.items[j]);
        }
    }
    assert_int_equal(twins, map->deposits.count);
}

static void expect_all_starts_reached(const Map *map, const Walker *walker) {
    for (uint32_t i = 0; i < map->starts.count; i++) {
        assert_true(walker_distance(walker, map, map->starts.items[i], 0) >= 0);
    }
}

static void check_reach(Map *map) {
    uint32_t at_home = 0;
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        at_home += vec2_within(map->deposits.items[i], map->starts.items[0], HOME_RANGE);
        map_block_square(map, map->deposits.items[i], MAP_DEPOSIT_SIDE);
    }
    assert_in_range(at_home, 3, 4);
    Walker walker = walker_create(map, map->starts.items[0], WIDE_PASS);
    expect_all_starts_reached(map, &walker);
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        Vec2 site = map->deposits.items[i];
        assert_that(walker_distance(&walker, map, site, (WIDE_PASS + MAP_DEPOSIT_SIDE) / 2) >= 0,
                    "%s has no wide way to (%d, %d)", map->name, site.x / METRE, site.y / METRE);
    }
    walker_destroy(&walker);
}

// Neither the middle of the map nor any one side of it can cut a player off.
static void check_routes(Map *map) {
    Fixed side = map->width * METRE;
    const Vec2 blocked[] = {{side / 2, side / 2}, {side / 2, side / 10}, {side / 10, side / 2}};
    for (size_t i = 0; i < COUNT_OF(blocked); i++) {
        Map *copy = map_create(map->name, map->width, map->height);
        memcpy(copy->cells, map->cells, (size_t)map->width * map->height * sizeof *map->cells);
        map_block_square(copy, blocked[i], map->width * 2 / 5);
        Walker walker = walker_create(copy, map->starts.items[0], TITAN);
        expect_all_starts_reached(map, &walker);
        walker_destroy(&walker);
        map_destroy(copy);
    }
}

TEST(every_seat_has_the_same_ground) {
    for_each_map(check_symmetry);
}

TEST(wide_passes_lead_to_every_start_and_deposit) {
    for_each_map(check_reach);
}

TEST(there_are_several_routes) {
    for_each_map(check_routes);
}

static uint32_t listed_players(const MapListingArray *listings, const char *name) {
    for (uint32_t i = 0; i < listings->count; i++) {
        if (strcmp(listings->items[i].name, name) == 0) {
            return listings->items[i].players;
        }
    }
    return 0;
}

TEST(maps_are_listed_and_found_by_name) {
    Scratch scratch = scratch_create();
    ARRAY(char) field = {0};
    static const char header[] = "height 40\nwidth 40\nmap";
    array_append(&field, header, strlen(header));
    for (int i = 0; i < 40 * 41; i++) {
        array_push(&field, i % 41 ? '.' : '\n');
    }
    array_push(&field, '\0');
    scratch_write(&scratch, "maps/field.map", field.items);
    scratch_write(&scratch, "maps/broken.tmx", "<map");
    Content *content = content_create((const char *[]){scratch.folder}, 1, NULL);

    MapListingArray listings = map_list(content);
    assert_int_equal(listed_players(&listings, "duel"), 2);
    assert_int_equal(listed_players(&listings, "crossroads"), 4);
    assert_int_equal(listed_players(&listings, "field"), 4);
    assert_int_equal(listed_players(&listings, "broken"), 0);

    static const char *const cases[][2] = {
        {"dule", "there is no map \"dule\"; did you mean \"duel\"?"},
        {"xyzzy", "the maps are broken, crossroads"},
        {"duel.tmx", "duel: the map has starts for 2, and the match has 3 players"},
        {"maps/duel", "must end in .tmx or .map"},
        {"lost.map", "lost.map: cannot read: No such file"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(map_load(content, cases[i][0], 3, &error));
        assert_contains(error.message, cases[i][1]);
    }
    array_free(&listings);
    array_free(&field);
    content_destroy(content);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seat_has_the_same_ground),
        cmocka_unit_test(wide_passes_lead_to_every_start_and_deposit),
        cmocka_unit_test(there_are_several_routes),
        cmocka_unit_test(maps_are_listed_and_found_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
