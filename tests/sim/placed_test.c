// The units and structures that a map brings with it.
#include "shared/base/text.h"
#include "tests/sim/field.h"

static void place(Field *field, const char *type, uint8_t player, Vec2 position, Vec2 home) {
    PlacedUnit unit = {.player = player, .position = position, .home = home, .line = 7};
    text_copy(unit.type, sizeof unit.type, type);
    array_push(&field->map->units, unit);
}

TEST(they_appear_under_a_scenario_but_not_for_absent_players) {
    Field field = field_create(64, 64);
    array_push(&field.map->deposits, at(40, 40));
    place(&field, "tank", 1, at(10, 10), at(0, 0));
    place(&field, "extractor", 2, at(41, 39), at(0, 0));
    place(&field, "tank", 3, at(20, 10), at(0, 0));
    ThingIdArray things = {0};
    director_things(field_world(&field), PLAYER_NONE, TYPE_NONE, &things);
    assert_int_equal(things.count, 2);
    assert_int_equal(field_count(&field, 1, "tank"), 1);
    assert_int_equal(field_count(&field, 2, "extractor"), 1);
    assert_near(&field, things.items[0], at(10, 10), 0);
    assert_near(&field, things.items[1], at(40, 40), 0);
    array_free(&things);
    field_destroy(&field);
}

TEST(they_go_to_whoever_has_their_start) {
    Field field = field_create(200, 64);
    field.def.empty = false;
    field.def.lineup.player_count = 2;
    array_push(&field.map->starts, at(170, 32));
    array_push(&field.map->starts, at(30, 32));
    place(&field, "turret", 0, at(50, 32), at(30, 32));
    field_world(&field);
    assert_int_equal(field_count(&field, 0, "turret"), 0);
    assert_int_equal(field_count(&field, 1, "turret"), 1);
    field_destroy(&field);
}

TEST(a_mistake_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"tnak", "my.tmx:7: there is no unit or structure \"tnak\"; did you mean \"tank\"?"},
        {"factory", "my.tmx:7: the factory at (10, 10) m needs level, open ground"},
        {"extractor", "my.tmx:7: cannot place the extractor: it needs a free deposit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Field field = field_create(64, 64);
        field.map->path = text_duplicate("my.tmx");
        field_paint(&field, (CellRect){13, 0, 14, 64}, CELL_WATER, 0);
        place(&field, cases[i][0], 0, at(10, 10), at(0, 0));
        Error error;
        assert_null(world_create(&field.def, &error));
        assert_contains(error.message, cases[i][1]);
        field_destroy(&field);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_appear_under_a_scenario_but_not_for_absent_players),
        cmocka_unit_test(they_go_to_whoever_has_their_start),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
