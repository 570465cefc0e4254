// Stances, retreat, patrols, lines, and orders at the ground.
#include "tests/sim/field.h"

static void set(Field *field, ThingId thing, OrderKind setting, uint16_t value) {
    assert_int_equal(field_order(field, thing, (Order){setting, .value = value}), REFUSAL_NONE);
}

// How far east a raider is drawn by a builder that comes by and leaves, and where it ends up.
static void lure(Stance stance, double *farthest, double *last) {
    Field field = field_create(400, 64);
    ThingId unit = field_spawn(&field, 0, "raider", at(30, 32));
    ThingId bait = field_spawn(&field, 1, "titan", at(55, 32));
    set(&field, unit, ORDER_STANCE, (uint16_t)stance);
    set(&field, bait, ORDER_HOLD_FIRE, true);
    field_order(&field, bait, (Order){ORDER_MOVE, .point = at(250, 32)});
    *farthest = 0;
    for (int second = 0; second < 90; second++) {
        field_run(&field, 1);
        *last = field_distance(&field, unit, at(30, 32));
        *farthest = MAX(*farthest, *last);
    }
    field_destroy(&field);
}

TEST(a_stance_says_how_far_a_unit_is_drawn) {
    double farthest;
    double last;
    lure(STANCE_HOLD, &farthest, &last);
    assert_true(farthest < 0.1);
    lure(STANCE_DEFEND, &farthest, &last);
    assert_true(farthest > 20 && farthest < 60 && last < 3);
    lure(STANCE_CHASE, &farthest, &last);
    assert_true(last > 180);
}

TEST(one_that_holds_fire_shoots_only_what_it_is_told_to) {
    Field field = field_create(128, 64);
    ThingId tank = field_spawn(&field, 0, "tank", at(30, 32));
    ThingId told = field_spawn(&field, 1, "builder", at(50, 32));
    ThingId spared = field_spawn(&field, 1, "builder", at(40, 36));
    int32_t whole = field_thing(&field, spared).hit_points;
    set(&field, tank, ORDER_HOLD_FIRE, true);
    field_run(&field, 5);
    field_order(&field, tank, (Order){ORDER_ATTACK, .target = told});
    field_queue(&field, tank, (Order){ORDER_ATTACK_MOVE, .point = at(45, 25)});
    field_settle(&field, &tank, 1, 30);
    assert_true(!field_exists(&field, told) && field_thing(&field, spared).hit_points == whole);
    set(&field, tank, ORDER_HOLD_FIRE, false);
    field_run(&field, 3);
    assert_true(field_thing(&field, spared).hit_points < whole);
    field_destroy(&field);
}

TEST(one_that_retreats_leaves_a_losing_fight_for_its_friends_and_stays_there) {
    for (int retreats = 0; retreats < 2; retreats++) {
        Field field = field_create(200, 128);
        ThingId tank = field_spawn(&field, 0, "tank", at(100, 64));
        field_spawn(&field, 0, "builder", at(50, 100));
        field_spawn(&field, 1, "turret", at(140, 64));
        set(&field, tank, ORDER_RETREAT, (uint16_t)retreats);
        field_order(&field, tank, (Order){ORDER_ATTACK_MOVE, .point = at(180, 64)});
        field_run(&field, 50);
        assert_int_equal(field_exists(&field, tank), retreats);
        if (retreats) {
            assert_near(&field, tank, at(50, 100), 7);
        }
        field_destroy(&field);
    }
}

TEST(a_patrol_goes_round_its_points_and_its_start_and_fights_on_the_way) {
    Field field = field_create(160, 160);
    const Vec2 points[] = {at(120, 20), at(120, 120), at(20, 20)};
    ThingIdArray units = field_spawn_block(&field, 0, "raider", 4, 2, at(19, 19), 2);
    ThingId enemy = field_spawn(&field, 1, "builder", at(130, 70));
    Command patrol = {
        {ORDER_PATROL, .point = points[0]}, .things = units.items, .thing_count = units.count};
    director_command(field.world, &patrol);
    patrol.order.point = points[1];
    patrol.queue = true;
    director_command(field.world, &patrol);
    int visits = 0;
    for (int step = 0; step < 500; step++) {
        field_run(&field, 0.25);
        visits += field_distance(&field, units.items[3], points[visits % 3]) < 5;
    }
    assert_true(visits >= 7 && !field_exists(&field, enemy));
    array_free(&units);
    field_destroy(&field);
}

TEST(a_line_is_filled_evenly_in_order_and_in_ranks_when_it_is_short) {
    for (uint32_t ranks = 1; ranks <= 3; ranks += 2) {
        Field field = field_create(200, 160);
        field_paint(&field, (CellRect){80, 50, 90, 110}, CELL_ROCK, 0);
        ThingIdArray units = field_spawn_block(&field, 0, "tank", 12, 1, at(20, 60), 3);
        double length = ranks == 1 ? 110 : 9;
        Command move = {{ORDER_MOVE, .point = at(150, 25 + length)},
                        .things = units.items,
                        .thing_count = 12,
                        .line = at(0, -length)};
        director_command(field.world, &move);
        field_settle(&field, units.items, units.count, 90);
        for (uint32_t i = 0; i < units.count; i++) {
            Vec2 position = field_thing(&field, units.items[i]).position;
            uint32_t file = i / ranks;
            double slack = ranks == 1 ? 0.5 : 4;
            assert_true(fabs(fixed_to_metres(position.y) - 25 -
                             length * file / (12.0 / ranks - 1)) < slack);
            assert_true(position.x < at(150 + slack, 0).x &&
                        position.x > at(153 - 3.0 * ranks - slack, 0).x);
        }
        array_free(&units);
        field_destroy(&field);
    }
}

// Nobody may be sent away from the line: not for the room of one large unit, nor since it is short.
TEST(the_ranks_of_a_line_stay_close_behind_it) {
    static const double LENGTHS[] = {60, 4};
    for (size_t i = 0; i < COUNT_OF(LENGTHS); i++) {
        Field field = field_create(200, 160);
        ThingIdArray units = field_spawn_block(&field, 0, "tank", 100, 10, at(60, 66), 3);
        array_push(&units, field_spawn(&field, 0, "titan", at(100, 80)));
        director_command(field.world,
                         &(Command){{ORDER_MOVE, .point = at(150, 80 - LENGTHS[i] / 2)},
                                    .things = units.items,
                                    .thing_count = units.count,
                                    .line = at(0, LENGTHS[i])});
        field_settle(&field, units.items, units.count, 90);
        for (uint32_t j = 0; j < units.count; j++) {
            Fixed x = field_thing(&field, units.items[j]).position.x;
            assert_in_range(x / METRE, i == 0 ? 125 : 110, 155);
        }
        array_free(&units);
        field_destroy(&field);
    }
}

TEST(the_ground_is_shelled_from_range_until_another_order_comes) {
    Field field = field_create(256, 64);
    ThingId gun = field_spawn(&field, 0, "artillery", at(20, 32));
    ThingId hidden = field_spawn(&field, 1, "relay", at(150, 32));
    field_order(&field, gun, (Order){ORDER_ATTACK_GROUND, .point = at(150, 32)});
    field_run(&field, 80);
    assert_true(!field_exists(&field, hidden) && field_distance(&field, gun, at(150, 32)) > 55);
    assert_false(field_thing(&field, gun).flags & THING_IDLE);
    field_order(&field, gun, (Order){.kind = ORDER_STOP});
    for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        world_step(field.world);
        assert_int_equal(world_news(field.world, 0)->shots.count, 0);
    }
    field_destroy(&field);
}

TEST(an_area_is_cleared_of_walls_and_of_what_is_only_remembered) {
    Field field = field_create(300, 200);
    ThingId wall = field_spawn(&field, 1, "wall", at(151, 101));
    ThingId far = field_spawn(&field, 1, "relay", at(215, 100));
    ThingId outside = field_spawn(&field, 1, "relay", at(150, 10));
    ThingId scout = field_spawn(&field, 0, "scout", at(200, 50));
    field_order(&field, scout, (Order){ORDER_MOVE, .point = at(20, 20)});
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 4, 2, at(20, 100), 3);
    field_order_all(&field, &tanks, (Order){ORDER_ATTACK_AREA, at(150, 100), .radius = 70});
    field_settle(&field, tanks.items, tanks.count, 120);
    assert_true(!field_exists(&field, wall) && !field_exists(&field, far) &&
                field_exists(&field, outside));
    array_free(&tanks);
    field_destroy(&field);
}

TEST(those_that_clear_an_area_answer_an_enemy_outside_it) {
    Field field = field_create(300, 200);
    ThingId titan = field_spawn(&field, 0, "titan", at(70, 100));
    ThingId turret = field_spawn(&field, 1, "turret", at(72, 125));
    field_order(&field, titan, (Order){ORDER_ATTACK_AREA, at(150, 100), .radius = 60});
    field_settle(&field, &titan, 1, 60);
    assert_false(field_exists(&field, turret));
    assert_near(&field, titan, at(150, 100), 5);
    field_destroy(&field);
}

TEST(those_that_clear_an_area_are_not_lured_far_from_it) {
    Field field = field_create(400, 64);
    ThingId riot = field_spawn(&field, 0, "riot", at(20, 32));
    ThingId bait = field_spawn(&field, 1, "artillery", at(52, 32));
    set(&field, bait, ORDER_HOLD_FIRE, true);
    field_order(&field, bait, (Order){ORDER_MOVE, .point = at(390, 32)});
    field_order(&field, riot, (Order){ORDER_ATTACK_AREA, at(50, 32), .radius = 20});
    field_run(&field, 60);
    assert_near(&field, riot, at(50, 32), 20);
    field_destroy(&field);
}

TEST(one_that_is_badly_hurt_retreats_where_it_is_told_to) {
    Field field = field_create(200, 200);
    ThingId tank = field_spawn(&field, 0, "tank", at(100, 100));
    field_spawn(&field, 1, "raider", at(110, 100));
    director_set_hit_points(field.world, tank, 230);
    set(&field, tank, ORDER_RETREAT, true);
    field_order(&field, tank, (Order){ORDER_MOVE, .point = at(100, 130)});
    field_run(&field, 6);
    assert_near(&field, tank, at(100, 130), 5);
    field_destroy(&field);
}

TEST(guards_go_for_what_hits_their_ward_from_afar) {
    Field field = field_create(200, 64);
    ThingId ward = field_spawn(&field, 0, "factory", at(60, 32));
    ThingId guard = field_spawn(&field, 0, "raider", at(52, 32));
    ThingId sniper = field_spawn(&field, 1, "missile", at(104, 32));
    field_order(&field, guard, (Order){ORDER_GUARD, .target = ward});
    field_run(&field, 30);
    assert_false(field_exists(&field, sniper));
    assert_near(&field, guard, at(60, 32), 14);
    field_destroy(&field);
}

TEST(an_idle_unit_goes_round_the_structure_that_it_comes_to_help) {
    for (int turn = 0; turn < 16; turn++) {
        Field field = field_create(160, 160);
        Vec2 way = {(Fixed)(METRE * cos(turn * M_PI / 8)), (Fixed)(METRE * sin(turn * M_PI / 8))};
        Vec2 post = vec2_sub(at(80, 80), vec2_with_length(way, 9 * METRE));
        field_spawn(&field, 0, "factory", at(80, 80));
        ThingId defender = field_spawn(&field, 0, "raider", post);
        ThingId sniper = field_spawn(&field, 1, "missile",
                                     vec2_add(at(80, 80), vec2_with_length(way, 38 * METRE)));
        set(&field, sniper, ORDER_STANCE, STANCE_HOLD);
        field_run(&field, 25);
        assert_that(!field_exists(&field, sniper), "at the angle %d", turn);
        assert_near(&field, defender, post, 3);
        field_destroy(&field);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stance_says_how_far_a_unit_is_drawn),
        cmocka_unit_test(one_that_holds_fire_shoots_only_what_it_is_told_to),
        cmocka_unit_test(one_that_retreats_leaves_a_losing_fight_for_its_friends_and_stays_there),
        cmocka_unit_test(a_patrol_goes_round_its_points_and_its_start_and_fights_on_the_way),
        cmocka_unit_test(a_line_is_filled_evenly_in_order_and_in_ranks_when_it_is_short),
        cmocka_unit_test(the_ranks_of_a_line_stay_close_behind_it),
        cmocka_unit_test(the_ground_is_shelled_from_range_until_another_order_comes),
        cmocka_unit_test(an_area_is_cleared_of_walls_and_of_what_is_only_remembered),
        cmocka_unit_test(those_that_clear_an_area_answer_an_enemy_outside_it),
        cmocka_unit_test(those_that_clear_an_area_are_not_lured_far_from_it),
        cmocka_unit_test(one_that_is_badly_hurt_retreats_where_it_is_told_to),
        cmocka_unit_test(guards_go_for_what_hits_their_ward_from_afar),
        cmocka_unit_test(an_idle_unit_goes_round_the_structure_that_it_comes_to_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
