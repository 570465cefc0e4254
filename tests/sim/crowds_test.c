// Scenes in which units jam, jitter or get lost in other games.
#include "shared/base/random.h"
#include "tests/sim/field.h"

// Units are a little soft, but none sinks further than this into another.
static const double least_spacing = 0.7;

static Order move_to(Vec2 point) {
    return (Order){.kind = ORDER_MOVE, .point = point};
}

static void assert_apart(const Field *field) {
    assert_that(field->tightest >= least_spacing, "two came within %.2f of touching",
                field->tightest);
}

static void assert_all_near(const Field *field, const ThingIdArray *things, Vec2 goal,
                            double metres) {
    for (uint32_t i = 0; i < things->count; i++) {
        assert_near(field, things->items[i], goal, metres);
    }
}

static void assert_at_rest(Field *field, const ThingIdArray *things) {
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        world_step(field->world);
        for (uint32_t i = 0; i < things->count; i++) {
            assert_true(vec2_equal(field_thing(field, things->items[i]).velocity, (Vec2){0, 0}));
        }
    }
}

static void order_each(Field *field, const ThingIdArray *things, Order order) {
    for (uint32_t i = 0; i < things->count; i++) {
        field_order(field, things->items[i], order);
    }
}

// A wall of rock from north to south at x = 100, with a gap round y = 64.
static Field field_with_gap(int32_t gap) {
    Field field = field_create(220, 128);
    field_paint(&field, (CellRect){100, 0, 104, 64 - gap / 2}, CELL_ROCK, 0);
    field_paint(&field, (CellRect){100, 64 - gap / 2 + gap, 104, 128}, CELL_ROCK, 0);
    return field;
}

static void pass_through_gap(int32_t gap, uint32_t count, Vec2 goal, bool together, double limit) {
    Field field = field_with_gap(gap);
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", count, 14, at(30, 42), 3);
    if (together) {
        field_order_all(&field, &tanks, move_to(goal));
    } else {
        order_each(&field, &tanks, move_to(goal));
    }
    double seconds = field_settle(&field, tanks.items, tanks.count, limit);
    print_message("%u tanks through %d m: %.1f s, spacing %.2f\n", count, gap, seconds,
                  field.tightest);
    assert_all_near(&field, &tanks, goal, 28);
    assert_at_rest(&field, &tanks);
    assert_apart(&field);
    array_free(&tanks);
    field_destroy(&field);
}

TEST(an_army_passes_a_gap) {
    pass_through_gap(8, 200, at(170, 64), true, 150);
}

TEST(an_army_passes_a_gap_that_is_off_its_line) {
    pass_through_gap(8, 200, at(150, 24), true, 150);
}

TEST(tanks_ordered_one_by_one_pass_a_gap_and_share_the_goal) {
    pass_through_gap(8, 200, at(170, 64), false, 150);
}

TEST(an_army_does_not_plug_a_gap_just_before_its_goal) {
    Field field = field_with_gap(8);
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 120, 12, at(50, 48), 3);
    field_order_all(&field, &tanks, move_to(at(110, 64)));
    field_settle(&field, tanks.items, tanks.count, 100);
    for (uint32_t i = 0; i < tanks.count; i++) {
        assert_true(field_thing(&field, tanks.items[i]).position.x > 104 * METRE);
    }
    array_free(&tanks);
    field_destroy(&field);
}

TEST(tanks_file_through_a_gap_of_their_own_width) {
    pass_through_gap(2, 40, at(170, 64), true, 150);
}

TEST(a_group_keeps_its_shape_in_the_open) {
    Field field = field_create(256, 128);
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 64, 8, at(20, 50), 3);
    field_order_all(&field, &tanks, move_to(at(220, 64)));
    double seconds = field_settle(&field, tanks.items, tanks.count, 60);
    assert_true(seconds < 1.2 * 190 / 5); // hardly slower than one tank
    assert_all_near(&field, &tanks, at(220, 64), 14);
    assert_true(field.tightest > 0.85);
    array_free(&tanks);
    field_destroy(&field);
}

static void columns_meet(uint32_t rows, double limit) {
    Field field = field_create(240, 64);
    field_paint(&field, (CellRect){70, 0, 170, 29}, CELL_ROCK, 0);
    field_paint(&field, (CellRect){70, 35, 170, 64}, CELL_ROCK, 0);
    ThingIdArray west = field_spawn_block(&field, 0, "tank", 3 * rows, rows, at(72, 30), 2);
    ThingIdArray east =
        field_spawn_block(&field, 0, "tank", 3 * rows, rows, at(168 - 2.0 * rows, 30), 2);
    field_order_all(&field, &west, move_to(at(210, 32)));
    field_order_all(&field, &east, move_to(at(30, 32)));
    double seconds = field_settle(&field, west.items, west.count, limit);
    seconds += field_settle(&field, east.items, east.count, limit - seconds);
    print_message("columns of %u: %.1f s, spacing %.2f\n", 3 * rows, seconds, field.tightest);
    assert_all_near(&field, &west, at(210, 32), 18);
    assert_all_near(&field, &east, at(30, 32), 18);
    assert_apart(&field);
    array_free(&west);
    array_free(&east);
    field_destroy(&field);
}

TEST(columns_that_fill_a_lane_get_past_each_other) {
    columns_meet(4, 90);
    columns_meet(10, 120);
    columns_meet(20, 180);
}

TEST(a_titan_ploughs_through_a_column_in_a_lane_of_its_own_width) {
    Field field = field_create(160, 64);
    field_paint(&field, (CellRect){60, 0, 100, 29}, CELL_ROCK, 0);
    field_paint(&field, (CellRect){60, 36, 100, 64}, CELL_ROCK, 0);
    ThingIdArray units = field_spawn_block(&field, 0, "tank", 24, 8, at(50, 30), 2.2);
    field_order_all(&field, &units, move_to(at(140, 32)));
    array_push(&units, field_spawn(&field, 0, "titan", at(96, 32.5)));
    field_order(&field, array_last(&units), move_to(at(20, 32)));
    field_settle(&field, units.items, units.count, 90);
    assert_near(&field, array_last(&units), at(20, 32), 0.5);
    assert_near(&field, units.items[0], at(140, 32), 12);
    array_free(&units);
    field_destroy(&field);
}

TEST(two_units_swap_places) {
    const Vec2 offsets[] = {at(20, 0), at(0, 20), at(2, 0), at(9, 9)};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        Field field = field_create(64, 64);
        Vec2 here = at(20, 20);
        Vec2 there = vec2_add(here, offsets[i]);
        ThingId pair[] = {field_spawn(&field, 0, "tank", here),
                          field_spawn(&field, 0, "tank", there)};
        field_order(&field, pair[0], move_to(there));
        field_order(&field, pair[1], move_to(here));
        field_settle(&field, pair, 2, 9);
        assert_near(&field, pair[0], there, 1);
        assert_near(&field, pair[1], here, 1);
        assert_apart(&field);
        field_destroy(&field);
    }
}

TEST(idle_friends_give_way) {
    Field field = field_create(128, 64);
    ThingIdArray crowd = field_spawn_block(&field, 0, "tank", 100, 10, at(50, 22), 2.2);
    ThingId runner = field_spawn(&field, 0, "tank", at(20, 32));
    field_order(&field, runner, move_to(at(110, 32)));
    field_settle(&field, &runner, 1, 28);
    assert_near(&field, runner, at(110, 32), 0.5);
    assert_all_near(&field, &crowd, at(60, 32), 18); // none was swept along
    assert_apart(&field);
    array_free(&crowd);
    field_destroy(&field);
}

TEST(friends_parked_in_a_lane_drive_out_of_the_way) {
    Field field = field_create(200, 64);
    field_paint(&field, (CellRect){60, 0, 140, 29}, CELL_ROCK, 0);
    field_paint(&field, (CellRect){60, 35, 140, 64}, CELL_ROCK, 0);
    ThingIdArray parked = field_spawn_block(&field, 0, "tank", 45, 15, at(80, 30), 2);
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 5, 5, at(30, 32), 3);
    field_order_all(&field, &tanks, move_to(at(180, 32)));
    field_settle(&field, tanks.items, tanks.count, 100);
    assert_all_near(&field, &tanks, at(180, 32), 6);
    assert_apart(&field);
    array_free(&parked);
    array_free(&tanks);
    field_destroy(&field);
}

TEST(a_unit_finds_its_way_round_enemies_that_stand_fast) {
    Field field = field_with_gap(3);
    field_paint(&field, (CellRect){100, 80, 104, 90}, CELL_GRASS, 0);
    ThingIdArray row = field_spawn_block(&field, 1, "builder", 15, 1, at(50, 50), 2);
    field_spawn(&field, 1, "builder", at(102, 64.5));
    ThingId scout = field_spawn(&field, 0, "scout", at(20, 64));
    field_order(&field, scout, move_to(at(140, 60)));
    field_settle(&field, &scout, 1, 50);
    assert_near(&field, scout, at(140, 60), 0.5);
    array_free(&row);
    field_destroy(&field);
}

TEST(a_gap_that_opens_after_the_order_is_used) {
    Field field = field_with_gap(2);
    ThingId wall = field_spawn(&field, 0, "wall", at(102, 64));
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 3, 1, at(30, 60), 3);
    field_order_all(&field, &tanks, move_to(at(160, 64)));
    field_order(&field, wall, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_settle(&field, tanks.items, tanks.count, 45);
    assert_all_near(&field, &tanks, at(160, 64), 5);
    array_free(&tanks);
    field_destroy(&field);
}

TEST(an_idle_friend_is_moved_out_of_a_gap) {
    Field field = field_with_gap(2);
    field_spawn(&field, 0, "tank", at(102, 64));
    ThingId runner = field_spawn(&field, 0, "tank", at(80, 60));
    field_order(&field, runner, move_to(at(130, 70)));
    field_settle(&field, &runner, 1, 20);
    assert_near(&field, runner, at(130, 70), 0.5);
    field_destroy(&field);
}

TEST(a_friend_at_work_in_a_gap_is_shoved_out_in_the_end) {
    Field field = field_with_gap(3);
    ThingId builder = field_spawn(&field, 0, "builder", at(102, 64.5)); // with no money to finish
    field_order(
        &field, builder,
        (Order){.kind = ORDER_BUILD, .type = field_type(&field, "wall"), .point = at(107, 69)});
    ThingId runner = field_spawn(&field, 0, "tank", at(80, 64));
    field_order(&field, runner, move_to(at(130, 64)));
    field_settle(&field, &runner, 1, 45);
    assert_near(&field, runner, at(130, 64), 0.5);
    field_destroy(&field);
}

TEST(a_group_that_a_river_splits_goes_as_far_as_each_part_can) {
    Field field = field_with_gap(0);
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 3, 1, at(60, 60), 3);
    array_push(&tanks, field_spawn(&field, 0, "tank", at(130, 64)));
    field_order_all(&field, &tanks, move_to(at(200, 64)));
    field_settle(&field, tanks.items, tanks.count, 30);
    assert_near(&field, tanks.items[0], at(99, 64), 5);
    assert_near(&field, tanks.items[3], at(200, 64), 0.5);
    array_free(&tanks);
    field_destroy(&field);
}

TEST(a_fresh_order_does_not_wait_behind_an_army) {
    Field field = field_with_gap(8);
    ThingIdArray army = field_spawn_block(&field, 0, "scout", 1500, 30, at(4, 4), 2.2);
    ThingId late = field_spawn(&field, 0, "scout", at(110, 10));
    order_each(&field, &army, move_to(at(200, 5)));
    world_step(field.world);
    field_order(&field, late, move_to(at(90, 10)));
    field_run(&field, 2);
    assert_true(field_thing(&field, late).position.y > 20 * METRE); // on its way to the gap
    array_free(&army);
    field_destroy(&field);
}

TEST(a_titan_has_time_to_turn_round) {
    Field field = field_create(128, 64);
    ThingId titan = field_spawn(&field, 0, "titan", at(40, 32));
    field_order(&field, titan, move_to(at(37, 32)));
    field_settle(&field, &titan, 1, 10);
    assert_near(&field, titan, at(37, 32), 0.2);
    field_destroy(&field);
}

TEST(a_gap_is_used_once_its_blocker_leaves) {
    Field field = field_with_gap(3);
    ThingId blocker = field_spawn(&field, 1, "builder", at(102, 64.5));
    ThingId runner = field_spawn(&field, 0, "builder", at(80, 64));
    field_order(&field, runner, move_to(at(115, 64)));
    field_run(&field, 90);
    assert_near(&field, blocker, at(102, 64.5), 0.2); // an enemy is not pushed
    assert_true(field_thing(&field, runner).position.x < 102 * METRE);
    field_order(&field, blocker, move_to(at(140, 100)));
    field_settle(&field, &runner, 1, 12);
    assert_near(&field, runner, at(115, 64), 0.5);
    assert_apart(&field);
    field_destroy(&field);
}

TEST(each_size_takes_only_gaps_that_it_fits) {
    Field field = field_with_gap(5);
    field_paint(&field, (CellRect){100, 10, 104, 16}, CELL_GRASS, 0);
    field_paint(&field, (CellRect){100, 70, 104, 71}, CELL_GRASS, 0);
    ThingId tank = field_spawn(&field, 0, "tank", at(80, 70.5));
    ThingId titan = field_spawn(&field, 0, "titan", at(70, 64));
    field_order(&field, tank, move_to(at(124, 70.5)));
    field_order(&field, titan, move_to(at(140, 64)));
    assert_true(field_settle(&field, &tank, 1, 60) < 12);
    assert_true(field_settle(&field, &titan, 1, 60) > 25);
    assert_near(&field, tank, at(124, 70.5), 0.5);
    assert_near(&field, titan, at(140, 64), 0.5);
    field_destroy(&field);
}

TEST(an_order_to_an_island_or_into_rock_ends_nearby_and_the_queue_goes_on) {
    Field field = field_create(128, 128);
    field_paint(&field, (CellRect){60, 20, 100, 60}, CELL_WATER, 0);
    field_paint(&field, (CellRect){70, 30, 90, 50}, CELL_GRASS, 0);
    field_paint(&field, (CellRect){60, 80, 100, 120}, CELL_ROCK, 0);
    const Vec2 goals[][2] = {{at(72, 40), at(59, 40)}, {at(80, 84), at(80, 79)}};
    ThingId tank = field_spawn(&field, 0, "tank", at(10, 64));
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        field_order(&field, tank, move_to(goals[i][0]));
        field_settle(&field, &tank, 1, 30);
        assert_near(&field, tank, goals[i][1], 1);
    }
    field_order(&field, tank, move_to(goals[0][0]));
    field_queue(&field, tank, move_to(goals[1][0]));
    field_queue(&field, tank, move_to(at(10, 10)));
    field_settle(&field, &tank, 1, 60);
    assert_near(&field, tank, at(10, 10), 0.5);
    field_destroy(&field);
}

TEST(a_group_sent_to_a_shore_spreads_along_it) {
    Field field = field_create(128, 128);
    field_paint(&field, (CellRect){80, 0, 128, 128}, CELL_WATER, 0);
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 60, 8, at(10, 50), 3);
    field_order_all(&field, &tanks, move_to(at(110, 64)));
    field_settle(&field, tanks.items, tanks.count, 35);
    assert_all_near(&field, &tanks, at(79, 64), 20);
    assert_at_rest(&field, &tanks);
    array_free(&tanks);
    field_destroy(&field);
}

TEST(a_heap_spawned_on_one_spot_unfolds_and_rests) {
    Field field = field_create(64, 64);
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 60, 8, at(32, 32), 0);
    field_run(&field, 10);
    field.tightest = INFINITY;
    field_run(&field, 1);
    assert_that(field.tightest > 0.9, "spacing %.2f", field.tightest);
    assert_at_rest(&field, &tanks);
    array_free(&tanks);
    field_destroy(&field);
}

TEST(attackers_spread_round_a_target) {
    Field field = field_create(200, 200);
    field.rules->types.items[field_type(&field, "headquarters")].hit_points = 1000000;
    ThingId target = field_spawn(&field, 1, "headquarters", at(120, 100));
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 60, 15, at(44, 96), 2.5);
    assert_int_equal(
        field_order_all(&field, &tanks, (Order){.kind = ORDER_ATTACK, .target = target}),
        REFUSAL_NONE);
    const Weapon *cannon = rules_weapon_of(field.rules, field_rules_of(&field, "tank"));
    double reach = fixed_to_metres(cannon->range) + 4;
    field_run(&field, 22); // the last of the column needs 10 s to drive up
    uint32_t firing = 0;
    for (uint32_t i = 0; i < tanks.count; i++) {
        firing += field_distance(&field, tanks.items[i], at(120, 100)) <= reach;
    }
    assert_true(firing > tanks.count / 2);
    field_run(&field, 35);
    assert_all_near(&field, &tanks, at(120, 100), reach);
    assert_apart(&field);
    array_free(&tanks);
    field_destroy(&field);
}

// Starts and goals fall anywhere: in rock, in pockets that are too small, on top of each other.
TEST(mixed_groups_in_clutter_always_come_to_rest) {
    static const char *const types[] = {"tank", "raider", "riot", "scout", "tank", "builder"};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Random random = {seed};
        Field field = field_create(96, 96);
        for (int i = 0; i < 70; i++) {
            int32_t x = random_between(&random, 0, 86);
            int32_t y = random_between(&random, 0, 86);
            field_paint(&field, (CellRect){x, y, x + 1 + i % 10, y + 1 + i % 7}, CELL_ROCK, 0);
        }
        ThingIdArray units = {0};
        for (int i = 0; i < 40; i++) {
            const char *type = i == 7 ? "titan" : types[i % COUNT_OF(types)];
            array_push(&units, field_spawn(&field, 0, type, at(10 + i % 7 * 2.2, 10 + i * 0.4)));
        }
        int32_t x = random_between(&random, 0, 95);
        Order order = move_to(at(x, random_between(&random, 0, 95)));
        if (seed % 3) {
            field_order_all(&field, &units, order);
        } else {
            order_each(&field, &units, order);
        }
        field_settle(&field, units.items, units.count, 200);
        array_free(&units);
        field_destroy(&field);
    }
}

TEST(vehicles_turn_and_gather_speed) {
    Field field = field_create(128, 64);
    ThingId tank = field_spawn(&field, 0, "tank", at(40, 32)); // it faces the middle: east
    const ThingType *type = field_rules_of(&field, "tank");
    field_order(&field, tank, move_to(at(5, 32)));
    Thing before = field_thing(&field, tank);
    Fixed fastest = 0;
    while (!(before.flags & THING_IDLE)) {
        world_step(field.world);
        Thing now = field_thing(&field, tank);
        assert_true(abs(angle_between(before.heading, now.heading)) <= type->turn_rate + 4);
        assert_true(vec2_length(now.velocity) <=
                    vec2_length(before.velocity) + type->acceleration + 2);
        fastest = MAX(fastest, vec2_length(now.velocity));
        before = now;
    }
    assert_in_range(fastest, type->speed - 1, type->speed + 1);
    assert_near(&field, tank, at(5, 32), 0.1);
    field_destroy(&field);
}

TEST(one_that_dies_while_it_gives_way_stays_dead) {
    Field field = field_create(128, 64);
    field_paint(&field, (CellRect){20, 0, 100, 31}, CELL_ROCK, 0);
    field_paint(&field, (CellRect){20, 33, 100, 64}, CELL_ROCK, 0);
    ThingIdArray ahead = field_spawn_block(&field, 0, "tank", 8, 8, at(30, 32), 2.2);
    ThingId behind = field_spawn(&field, 0, "tank", at(24, 32));
    field_order(&field, behind, (Order){.kind = ORDER_MOVE, .point = at(120, 32)});
    for (uint32_t i = ahead.count; i-- > 0;) {
        field_run(&field, 0.65);
        field_order(&field, ahead.items[i], (Order){.kind = ORDER_SELF_DESTRUCT});
    }
    field_settle(&field, &behind, 1, 60);
    assert_near(&field, behind, at(120, 32), 0.5);
    array_free(&ahead);
    field_destroy(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_army_passes_a_gap),
        cmocka_unit_test(an_army_passes_a_gap_that_is_off_its_line),
        cmocka_unit_test(tanks_ordered_one_by_one_pass_a_gap_and_share_the_goal),
        cmocka_unit_test(an_army_does_not_plug_a_gap_just_before_its_goal),
        cmocka_unit_test(tanks_file_through_a_gap_of_their_own_width),
        cmocka_unit_test(a_group_keeps_its_shape_in_the_open),
        cmocka_unit_test(columns_that_fill_a_lane_get_past_each_other),
        cmocka_unit_test(a_titan_ploughs_through_a_column_in_a_lane_of_its_own_width),
        cmocka_unit_test(two_units_swap_places),
        cmocka_unit_test(idle_friends_give_way),
        cmocka_unit_test(friends_parked_in_a_lane_drive_out_of_the_way),
        cmocka_unit_test(a_unit_finds_its_way_round_enemies_that_stand_fast),
        cmocka_unit_test(a_gap_that_opens_after_the_order_is_used),
        cmocka_unit_test(an_idle_friend_is_moved_out_of_a_gap),
        cmocka_unit_test(a_friend_at_work_in_a_gap_is_shoved_out_in_the_end),
        cmocka_unit_test(a_group_that_a_river_splits_goes_as_far_as_each_part_can),
        cmocka_unit_test(a_fresh_order_does_not_wait_behind_an_army),
        cmocka_unit_test(a_titan_has_time_to_turn_round),
        cmocka_unit_test(a_gap_is_used_once_its_blocker_leaves),
        cmocka_unit_test(each_size_takes_only_gaps_that_it_fits),
        cmocka_unit_test(an_order_to_an_island_or_into_rock_ends_nearby_and_the_queue_goes_on),
        cmocka_unit_test(a_group_sent_to_a_shore_spreads_along_it),
        cmocka_unit_test(a_heap_spawned_on_one_spot_unfolds_and_rests),
        cmocka_unit_test(attackers_spread_round_a_target),
        cmocka_unit_test(mixed_groups_in_clutter_always_come_to_rest),
        cmocka_unit_test(vehicles_turn_and_gather_speed),
        cmocka_unit_test(one_that_dies_while_it_gives_way_stays_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
