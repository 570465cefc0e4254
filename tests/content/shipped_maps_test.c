#include "shared/content/map_load.h"
#include "tests/content/expect.h"
#include "tests/content/fairness.h"
#include "tests/support/scratch.h"

enum {
    WIDE_PASS = 10
};

static void for_each_map(void (*check)(const Map *map)) {
    Content *content = content_create(NULL, 0, NULL);
    NameArray names = content_list(content, "maps", ".tmx");
    assert_true(names.count >= 6);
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

static void check_reach(const Map *map) {
    expect_reach(map, WIDE_PASS);
}

// A base may have just two ramps, which two roadblocks would shut.
static void check_routes(const Map *map) {
    assert_that(*map->description, "%s has no description", map->name);
    for (uint32_t seat = 1; seat <= map->starts.count / 2; seat++) {
        assert_that(survives_roadblocks(map, 0, seat, 1), "%s has too few routes to seat %u",
                    map->name, seat + 1);
    }
}

TEST(every_seat_has_the_same_ground) {
    for_each_map(expect_symmetry);
    for_each_map(expect_like_prospects);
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
        {"xyzzy", "the maps are atoll, broken, canyon"},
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
