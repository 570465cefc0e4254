#include "client/session/row.h"
#include "shared/base/random.h"
#include "tests/client/sample.h"

typedef struct Field {
    Sample sample;
    Terrain *terrain;
    Ground *ground;
} Field;

static Field field_create(void) {
    Field field = {.sample = sample_create()};
    field.terrain = terrain_create(field.sample.map, placement_widths(field.sample.rules));
    field.ground = ground_create(field.terrain);
    return field;
}

static void field_destroy(Field *field) {
    ground_destroy(field->ground);
    terrain_destroy(field->terrain);
    sample_destroy(&field->sample);
}

static Row drag(const Field *field, const char *name, Vec2 from, Vec2 to) {
    const Sample *sample = &field->sample;
    Row row;
    row_lay_out(&row, &(RowDef){sample->rules, sample->map, field->ground,
                                rules_find_type(sample->rules, name), from, to});
    return row;
}

static Vec2 anywhere(Random *random, int low, int high) {
    Fixed x = random_between(random, low * METRE, high * METRE);
    return (Vec2){x, random_between(random, low * METRE, high * METRE)};
}

static Fixed farther_axis(Vec2 a, Vec2 b) {
    return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

TEST(walls_meet_at_any_slant_and_factories_leave_lanes) {
    Field field = field_create();
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        Vec2 from = anywhere(&random, 20, 130);
        Vec2 to = anywhere(&random, 20, 130);
        Row walls = drag(&field, "wall", from, to);
        for (uint32_t k = 1; k < walls.count; k++) {
            assert_int_equal(farther_axis(walls.sites[k - 1], walls.sites[k]), 2 * METRE);
        }
        assert_true(vec2_within(walls.sites[0], from, METRE));
        assert_true(vec2_within(walls.sites[walls.count - 1], to, 3 * METRE));
        Row factories = drag(&field, "factory", from, to);
        for (uint32_t k = 1; k < factories.count; k++) {
            assert_true(farther_axis(factories.sites[k - 1], factories.sites[k]) > 10 * METRE);
        }
    }
    assert_int_equal(drag(&field, "wall", at(9, 9), at(9, 9)).count, 1);
    assert_int_equal(drag(&field, "wall", at(9, 9), at(250, 9)).count, MAX_ROW);
    field_destroy(&field);
}

TEST(relays_keep_their_link_round_obstacles_and_are_few) {
    Field field = field_create();
    Fixed link = field.sample.rules->link_range;
    Random random = {2};
    for (int x = 10; x < 240; x += 24) {
        for (int y = 10; y < 240; y += 24) {
            ground_block(field.ground, (CellRect){x, y, x + 8, y + 8});
        }
    }
    for (int i = 0; i < 300; i++) {
        Vec2 from = anywhere(&random, 5, 250);
        Vec2 to = anywhere(&random, 5, 250);
        Row row = drag(&field, "relay", from, to);
        for (uint32_t k = 1; k < row.count; k++) {
            assert_true(vec2_within(row.sites[k - 1], row.sites[k], link));
            assert_true(row.refusals[k] == REFUSAL_NONE || k + 1 == row.count);
        }
        assert_true(vec2_within(row.sites[row.count - 1], to, 20 * METRE));
        assert_true(row.count <= (uint32_t)(vec2_distance(from, to) / (link * 3 / 4)) + 2);
    }
    field_destroy(&field);
}

TEST(extractors_take_each_deposit_in_the_circle_nearest_first) {
    Field field = field_create();
    array_push(&field.sample.map->deposits, at(100, 60));
    array_push(&field.sample.map->deposits, at(80, 60));
    array_push(&field.sample.map->deposits, at(200, 60));
    Row row = drag(&field, "extractor", at(50, 60), at(50, 130));
    assert_int_equal(row.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_true(vec2_equal(row.sites[i], at(60 + 20 * i, 60)) && !row.refusals[i]);
    }
    row = drag(&field, "extractor", at(20, 200), at(30, 200));
    assert_true(row.count == 1 && row.refusals[0] == REFUSAL_NEEDS_DEPOSIT);
    field_destroy(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_meet_at_any_slant_and_factories_leave_lanes),
        cmocka_unit_test(relays_keep_their_link_round_obstacles_and_are_few),
        cmocka_unit_test(extractors_take_each_deposit_in_the_circle_nearest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
