// Money, building and production.
#include "tests/sim/field.h"

static Order build(const Field *field, const char *type, Vec2 site) {
    return (Order){.kind = ORDER_BUILD, .type = field_type(field, type), .point = site};
}

static Order produce(const Field *field, const char *type, uint16_t count) {
    return (Order){.kind = ORDER_PRODUCE, .type = field_type(field, type), .count = count};
}

static double build_seconds(const Field *field, const char *type) {
    return tick_to_seconds(field_rules_of(field, type)->build_time);
}

TEST(income_arrives_every_two_seconds) {
    Field field = field_create(64, 64);
    field_spawn(&field, 0, "headquarters", at(20, 20));
    field_spawn(&field, 0, "extractor", at(40, 20));
    int32_t income = field_rules_of(&field, "headquarters")->income +
                     field_rules_of(&field, "extractor")->income;
    field_run(&field, 1.95);
    assert_int_equal(director_money(field.world, 0), 0);
    field_run(&field, 4.05);
    assert_int_equal(director_money(field.world, 0), 3 * income);
    assert_int_equal(director_money(field.world, 1), 0);
    field_destroy(&field);
}

TEST(a_builder_walks_there_and_pays_as_it_builds) {
    Field field = field_create(128, 64);
    ThingId builder = field_spawn(&field, 0, "builder", at(10, 32));
    int32_t cost = field_rules_of(&field, "factory")->cost;
    director_set_money(field.world, 0, 5000);
    field_order(&field, builder, build(&field, "factory", at(80.3, 31.8)));
    while (field_count(&field, 0, "factory") == 0) {
        field_run(&field, 0.05);
    }
    field_run(&field, build_seconds(&field, "factory") / 2);
    assert_in_range(5000 - director_money(field.world, 0), cost * 45 / 100, cost * 55 / 100);
    Event finished =
        field_await(&field, TEAM_ALL, EVENT_FINISHED, build_seconds(&field, "factory") / 2 + 1);
    assert_true(vec2_equal(finished.position, at(80, 32)));
    assert_int_equal(field_thing(&field, finished.thing).hit_points,
                     field_rules_of(&field, "factory")->hit_points);
    assert_int_equal(director_money(field.world, 0), 5000 - cost);
    assert_int_equal(world_score(field.world, 0).built, 1);
    field_destroy(&field);
}

TEST(two_builders_take_half_the_time_for_the_same_price) {
    Field field = field_create(64, 64);
    ThingIdArray builders = field_spawn_block(&field, 0, "builder", 2, 1, at(24, 30), 3);
    director_set_money(field.world, 0, 5000);
    field_order_all(&field, &builders, build(&field, "factory", at(32, 32)));
    double seconds = field_settle(&field, builders.items, 2, 60);
    assert_true(fabs(seconds - build_seconds(&field, "factory") / 2) < 1);
    assert_int_equal(field_count(&field, 0, "factory"), 1);
    assert_int_equal(director_money(field.world, 0),
                     5000 - field_rules_of(&field, "factory")->cost);
    array_free(&builders);
    field_destroy(&field);
}

TEST(an_extractor_needs_a_free_deposit) {
    Field field = field_create(64, 64);
    array_push(&field.map->deposits, at(40, 40));
    ThingId builder = field_spawn(&field, 0, "builder", at(30, 30));
    director_set_money(field.world, 0, 5000);
    assert_int_equal(field_order(&field, builder, build(&field, "extractor", at(15, 15))),
                     REFUSAL_NEEDS_DEPOSIT);
    assert_int_equal(field_order(&field, builder, build(&field, "extractor", at(43, 38))),
                     REFUSAL_NONE);
    assert_true(vec2_equal(field_await(&field, 0, EVENT_FINISHED, 20).position, at(40, 40)));
    assert_int_equal(field_order(&field, builder, build(&field, "extractor", at(40, 40))),
                     REFUSAL_NEEDS_DEPOSIT);
    assert_int_equal(field_order(&field, builder, build(&field, "turret", at(41, 41))),
                     REFUSAL_BLOCKED);
    field_destroy(&field);
}

static void assert_free_to_leave(Field *field, ThingId unit, Vec2 far) {
    field_order(field, unit, (Order){.kind = ORDER_MOVE, .point = far});
    field_settle(field, &unit, 1, 40);
    assert_near(field, unit, far, 3);
}

TEST(a_builder_and_its_friends_leave_the_site) {
    Field field = field_create(64, 64);
    ThingId builder = field_spawn(&field, 0, "builder", at(32, 32));
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 4, 2, at(29.5, 29.5), 5);
    director_set_money(field.world, 0, 5000);
    field_order(&field, builder, build(&field, "factory", at(32, 32)));
    field_await(&field, 0, EVENT_FINISHED, build_seconds(&field, "factory") + 5);
    assert_free_to_leave(&field, builder, at(5, 5));
    array_free(&tanks);
    field_destroy(&field);
}

TEST(a_builder_does_not_seal_itself_in) {
    const Vec2 starts[] = {at(3, 24), at(9, 24), at(12, 24), at(40, 40)};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Field field = field_create(64, 64); // a blind alley, as wide as a factory
        field_paint(&field, (CellRect){0, 0, 18, 20}, CELL_ROCK, 0);
        field_paint(&field, (CellRect){0, 28, 18, 64}, CELL_ROCK, 0);
        ThingId builder = field_spawn(&field, 0, "builder", starts[i]);
        director_set_money(field.world, 0, 5000);
        field_order(&field, builder, build(&field, "factory", at(12, 24)));
        field_await(&field, 0, EVENT_FINISHED, build_seconds(&field, "factory") + 10);
        assert_free_to_leave(&field, builder, at(55, 5));
        field_destroy(&field);
    }
}

TEST(a_builder_gives_up_on_a_site_that_an_enemy_holds) {
    Field field = field_create(64, 64);
    ThingId builder = field_spawn(&field, 0, "builder", at(10, 32));
    field_spawn(&field, 1, "builder", at(32, 32));
    director_set_money(field.world, 0, 5000);
    field_order(&field, builder, build(&field, "turret", at(32, 32)));
    assert_int_equal(field_await(&field, 0, EVENT_REFUSED, 30).refusal, REFUSAL_BLOCKED);
    assert_int_equal(director_money(field.world, 0), 5000);
    field_destroy(&field);
}

TEST(a_site_that_nobody_has_paid_for_is_no_defence) {
    Field field = field_create(64, 64);
    ThingId builder = field_spawn(&field, 0, "builder", at(22, 32));
    field_order(&field, builder, build(&field, "headquarters", at(32, 32)));
    field_order(&field, builder, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_queue(&field, builder, (Order){.kind = ORDER_MOVE}); // which does not call that off
    director_set_objective(field.world, (Objective){OBJECTIVE_CONQUEST, 0});
    field_spawn(&field, 1, "scout", at(5, 5));
    field_spawn(&field, 2, "scout", at(5, 60));
    assert_int_equal(field_await(&field, 0, EVENT_DEFEATED, 4).player, 0);
    ThingIdArray left = {0};
    director_things(field.world, 0, TYPE_NONE, &left);
    assert_int_equal(left.count, 1);
    assert_int_equal(field_thing(&field, left.items[0]).hit_points, 1);
    array_free(&left);
    field_destroy(&field);
}

TEST(work_slows_evenly_when_money_runs_out) {
    Field field = field_create(128, 64);
    field_spawn(&field, 0, "headquarters", at(10, 10));
    field_spawn(&field, 0, "lab", at(30, 10));
    ThingIdArray factories = field_spawn_block(&field, 0, "factory", 4, 4, at(30, 32), 20);
    field_order_all(&field, &factories, produce(&field, "titan", 1));
    field_await(&field, 0, EVENT_NO_MONEY, 1);
    field_run(&field, 120);
    int32_t earned = 60 * field_rules_of(&field, "headquarters")->income;
    int32_t share = earned / 4 * PROGRESS_DONE / field_rules_of(&field, "titan")->cost;
    for (uint32_t i = 0; i < factories.count; i++) {
        assert_in_range(field_thing(&field, factories.items[i]).progress, share * 9 / 10,
                        share * 11 / 10);
    }
    array_free(&factories);
    field_destroy(&field);
}

TEST(cancelling_gives_the_money_back) {
    Field field = field_create(64, 64);
    ThingId factory = field_spawn(&field, 0, "factory", at(32, 32));
    director_set_money(field.world, 0, 1000);
    field_order(&field, factory, produce(&field, "tank", 3));
    field_order(&field, factory, produce(&field, "scout", 1));
    field_run(&field, 3);
    assert_true(director_money(field.world, 0) < 1000);
    field_order(&field, factory,
                (Order){.kind = ORDER_CANCEL, .type = field_type(&field, "tank"), .count = 5});
    field_settle(&field, &factory, 1, 20);
    assert_int_equal(field_count(&field, 0, "tank"), 0);
    assert_int_equal(field_count(&field, 0, "scout"), 1);
    assert_int_equal(director_money(field.world, 0), 1000 - field_rules_of(&field, "scout")->cost);
    field_destroy(&field);
}

TEST(ten_units_come_out_whatever_the_rally_point_is_on) {
    // A unit, a cliff, a structure, the factory itself, and open ground beyond a crowd.
    const Vec2 rallies[] = {at(90, 64), at(64, 22), at(30, 64), at(64, 64), at(64, 110)};
    for (size_t i = 0; i < COUNT_OF(rallies); i++) {
        Field field = field_create(128, 128);
        field_paint(&field, (CellRect){40, 10, 90, 26}, CELL_CLIFF, 1);
        ThingId factory = field_spawn(&field, 0, "factory", at(64, 64));
        field_spawn(&field, 0, "builder", rallies[0]);
        field_spawn(&field, 0, "headquarters", rallies[2]);
        for (int j = 0; i == 4 && j < 144; j++) {
            int row = j / 12;
            field_spawn(&field, 0, "riot", at(52.5 + j % 12 * 2.1, 52.5 + row * 2.1));
        }
        director_set_money(field.world, 0, 5000);
        field_order(&field, factory, (Order){.kind = ORDER_RALLY, .point = rallies[i]});
        field_order(&field, factory, produce(&field, "tank", 10));
        field_settle(&field, &factory, 1, 10 * build_seconds(&field, "tank") + 2);
        ThingIdArray tanks = {0};
        director_things(field.world, 0, field_type(&field, "tank"), &tanks);
        assert_int_equal(tanks.count, 10);
        field_settle(&field, tanks.items, tanks.count, 25);
        for (uint32_t j = 0; j < tanks.count; j++) {
            assert_near(&field, tanks.items[j], rallies[i], 13);
        }
        array_free(&tanks);
        field_destroy(&field);
    }
}

TEST(production_waits_at_the_limit_and_says_why) {
    Field field = field_create(64, 64);
    field.def.max_things = 9; // three a team
    ThingId factory = field_spawn(&field, 0, "factory", at(32, 32));
    ThingId spare = field_spawn(&field, 0, "wall", at(5, 5));
    director_set_money(field.world, 0, 5000);
    field_order(&field, factory, produce(&field, "scout", 2));
    assert_int_equal(field_await(&field, 0, EVENT_REFUSED, 20).refusal, REFUSAL_LIMIT);
    field_run(&field, 20);
    assert_int_equal(field_count(&field, 0, "scout"), 1);
    field_order(&field, spare, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_settle(&field, &factory, 1, 20);
    assert_int_equal(field_count(&field, 0, "scout"), 2);
    field_destroy(&field);
}

TEST(supply_follows_a_chain_of_links) {
    Field field = field_create(256, 64);
    field_spawn(&field, 0, "headquarters", at(10, 32));
    ThingId link = field_spawn(&field, 0, "builder", at(58, 32));
    ThingId end = field_spawn(&field, 0, "extractor", at(106, 32));
    ThingId beyond = field_spawn(&field, 0, "extractor", at(155, 32));
    field_spawn(&field, 1, "headquarters", at(130, 32));
    assert_true(director_supplied(field.world, end));
    assert_false(director_supplied(field.world, beyond));
    field_order(&field, link, (Order){.kind = ORDER_MOVE, .point = at(50, 32)});
    field_run(&field, 3);
    assert_true(director_supplied(field.world, link));
    assert_false(director_supplied(field.world, end));
    field_destroy(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(income_arrives_every_two_seconds),
        cmocka_unit_test(a_builder_walks_there_and_pays_as_it_builds),
        cmocka_unit_test(two_builders_take_half_the_time_for_the_same_price),
        cmocka_unit_test(an_extractor_needs_a_free_deposit),
        cmocka_unit_test(a_builder_and_its_friends_leave_the_site),
        cmocka_unit_test(a_builder_does_not_seal_itself_in),
        cmocka_unit_test(a_builder_gives_up_on_a_site_that_an_enemy_holds),
        cmocka_unit_test(a_site_that_nobody_has_paid_for_is_no_defence),
        cmocka_unit_test(work_slows_evenly_when_money_runs_out),
        cmocka_unit_test(cancelling_gives_the_money_back),
        cmocka_unit_test(ten_units_come_out_whatever_the_rally_point_is_on),
        cmocka_unit_test(production_waits_at_the_limit_and_says_why),
        cmocka_unit_test(supply_follows_a_chain_of_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
