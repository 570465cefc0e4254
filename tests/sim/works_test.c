// Wrecks, repair, help with production, the lab, and repeating.
#include "tests/sim/field.h"

static uint32_t count_wrecks(const Field *field, TeamId team, Thing *last) {
    Observation seen = {0};
    world_observe(field->world, team, &seen);
    uint32_t count = 0;
    for (uint32_t i = 0; i < seen.things.count; i++) {
        if (seen.things.items[i].flags & THING_WRECK) {
            count++;
            *last = seen.things.items[i];
        }
    }
    observation_free(&seen);
    return count;
}

// A turret of player 2 kills it, and then goes.
static void kill_at(Field *field, const char *type, Vec2 position) {
    ThingId victim = field_spawn(field, 1, type, position);
    field_order(field, victim, (Order){.kind = ORDER_HOLD_FIRE, .value = true});
    ThingId killer = field_spawn(field, 2, "turret", vec2_add(position, at(0, 12)));
    for (int second = 0; field_exists(field, victim); second++) {
        assert_true(second < 60);
        field_run(field, 1);
    }
    field_order(field, killer, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_run(field, 3.5);
}

// Has player 1 shoot at one of player 0's for a while.
static void batter(Field *field, ThingId victim, double seconds) {
    ThingId raider =
        field_spawn(field, 1, "raider", vec2_add(field_thing(field, victim).position, at(0, 14)));
    field_run(field, seconds);
    field_order(field, raider, (Order){.kind = ORDER_HOLD_FIRE, .value = true});
    field_order(field, raider, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_run(field, 3.5);
    Thing thing = field_thing(field, victim);
    assert_true(thing.hit_points < rules_type(field->rules, thing.type)->hit_points);
}

static bool is_whole(const Field *field, ThingId id) {
    Thing thing = field_thing(field, id);
    return thing.hit_points == rules_type(field->rules, thing.type)->hit_points;
}

TEST(the_dead_leave_a_wreck_that_pays_its_share_once) {
    Field field = field_create(128, 64);
    kill_at(&field, "tank", at(60, 20));
    ThingIdArray builders = field_spawn_block(&field, 0, "builder", 2, 2, at(30, 20), 3);
    Thing wreck;
    assert_int_equal(count_wrecks(&field, TEAM_ALL, &wreck), 1); // self-destruction leaves none
    int32_t worth = field_rules_of(&field, "tank")->cost * field.rules->wreck_percent / 100;
    assert_true(wreck.type == field_type(&field, "tank") && wreck.hit_points == worth);
    assert_int_equal(
        field_order_all(&field, &builders, (Order){.kind = ORDER_RECLAIM, .target = wreck.id}),
        REFUSAL_NONE);
    field_settle(&field, builders.items, 2, 30);
    assert_int_equal(director_money(field.world, 0), worth);
    assert_int_equal(count_wrecks(&field, TEAM_ALL, &wreck) + count_wrecks(&field, 0, &wreck), 0);
    array_free(&builders);
    field_destroy(&field);
}

TEST(a_wreck_is_remembered_under_the_fog_and_rusts_away) {
    Field field = field_create(256, 64);
    kill_at(&field, "tank", at(200, 20));
    ThingId scout = field_spawn(&field, 0, "scout", at(170, 20));
    field_order(&field, scout, (Order){.kind = ORDER_MOVE, .point = at(20, 20)});
    field_settle(&field, &scout, 1, 30);
    Thing wreck;
    assert_int_equal(count_wrecks(&field, 0, &wreck), 1);
    assert_true(wreck.flags & THING_REMEMBERED);
    field_run(&field, tick_to_seconds(field.rules->wreck_time));
    assert_int_equal(count_wrecks(&field, 0, &wreck) + count_wrecks(&field, TEAM_ALL, &wreck), 0);
    field_destroy(&field);
}

TEST(a_wreck_blocks_nothing_and_goes_when_it_is_built_on) {
    Field field = field_create(128, 64);
    kill_at(&field, "extractor", at(60, 20));
    ThingId builder = field_spawn(&field, 0, "builder", at(40, 20));
    director_set_money(field.world, 0, 1000);
    Thing wreck;
    assert_int_equal(count_wrecks(&field, TEAM_ALL, &wreck), 1);
    assert_int_equal(
        field_order(&field, builder,
                    (Order){ORDER_BUILD, at(60, 20), .type = field_type(&field, "relay")}),
        REFUSAL_NONE);
    field_settle(&field, &builder, 1, 30);
    assert_int_equal(field_count(&field, 0, "relay"), 1);
    assert_int_equal(count_wrecks(&field, TEAM_ALL, &wreck), 0);
    field_destroy(&field);
}

TEST(an_area_is_cleared_of_the_wrecks_in_reach_and_of_no_others) {
    Field field = field_create(160, 100);
    field_paint(&field, (CellRect){40, 44, 80, 58}, CELL_WATER, 0); // round an island
    field_paint(&field, (CellRect){40, 58, 44, 100}, CELL_WATER, 0);
    field_paint(&field, (CellRect){76, 58, 80, 100}, CELL_WATER, 0);
    const Vec2 places[] = {at(50, 20), at(72, 24), at(60, 60), at(110, 20)};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        kill_at(&field, "builder", places[i]);
    }
    field_spawn(&field, 0, "scout", at(70, 36));
    ThingId builder = field_spawn(&field, 0, "builder", at(58, 40));
    field_run(&field, 0.5);
    field_order(&field, builder, (Order){ORDER_RECLAIM_AREA, at(60, 35), .radius = 30});
    field_settle(&field, &builder, 1, 60);
    assert_int_equal(director_money(field.world, 0), 2 * field_rules_of(&field, "builder")->cost *
                                                         field.rules->wreck_percent / 100);
    field_destroy(&field);
}

TEST(repair_is_free_and_can_be_ordered_for_one_thing_or_an_area) {
    Field field = field_create(160, 64);
    ThingId near = field_spawn(&field, 0, "radar", at(30, 20));
    ThingId unit = field_spawn(&field, 0, "builder", at(80, 20));
    ThingId far = field_spawn(&field, 0, "lab", at(130, 20));
    batter(&field, near, 3);
    batter(&field, unit, 3);
    batter(&field, far, 3);
    ThingId builder = field_spawn(&field, 0, "builder", at(10, 40));
    field_order(&field, builder, (Order){ORDER_REPAIR_AREA, at(50, 20), .radius = 40});
    field_settle(&field, &builder, 1, 60);
    assert_true(is_whole(&field, near) && is_whole(&field, unit) && !is_whole(&field, far));
    assert_int_equal(field_order(&field, builder, (Order){ORDER_REPAIR, .target = builder}),
                     REFUSAL_UNABLE);
    field_order(&field, builder, (Order){ORDER_REPAIR, .target = far});
    field_settle(&field, &builder, 1, 60);
    assert_true(is_whole(&field, far));
    field_destroy(&field);
}

TEST(a_builder_on_patrol_repairs_and_reclaims_along_its_way) {
    Field field = field_create(160, 64);
    ThingId lab = field_spawn(&field, 0, "lab", at(50, 20));
    batter(&field, lab, 3);
    kill_at(&field, "builder", at(110, 24));
    ThingId builder = field_spawn(&field, 0, "builder", at(10, 34));
    field_order(&field, builder, (Order){ORDER_PATROL, .point = at(150, 34)});
    field_run(&field, 45);
    assert_true(is_whole(&field, lab) && director_money(field.world, 0) > 0);
    assert_false(field_thing(&field, builder).flags & THING_IDLE);
    field_destroy(&field);
}

static double time_to_make_tanks(uint32_t helpers) {
    Field field = field_create(128, 64);
    ThingId factory = field_spawn(&field, 0, "factory", at(30, 32));
    ThingIdArray builders = field_spawn_block(&field, 0, "builder", helpers, 1, at(22, 30), 3);
    director_set_money(field.world, 0, 1000);
    field_order_all(&field, &builders, (Order){ORDER_ASSIST, .target = factory});
    field_order(&field, factory,
                (Order){ORDER_PRODUCE, .type = field_type(&field, "tank"), .count = 4});
    double seconds = field_settle(&field, &factory, 1, 90);
    assert_int_equal(director_money(field.world, 0),
                     1000 - 4 * field_rules_of(&field, "tank")->cost);
    array_free(&builders);
    field_destroy(&field);
    return seconds;
}

TEST(builders_speed_up_a_factory_at_no_extra_cost) {
    assert_true(time_to_make_tanks(2) < 0.45 * time_to_make_tanks(0));
}

TEST(a_builder_that_assists_another_shares_all_its_work) {
    double seconds[2];
    for (int helped = 0; helped < 2; helped++) {
        Field field = field_create(128, 64);
        ThingId master = field_spawn(&field, 0, "builder", at(20, 32));
        ThingId helper = field_spawn(&field, 0, "builder", at(20, 36));
        director_set_money(field.world, 0, 5000);
        field_order(&field, helper, (Order){helped ? ORDER_ASSIST : ORDER_STOP, .target = master});
        field_order(&field, master,
                    (Order){ORDER_BUILD, at(32, 32), .type = field_type(&field, "lab")});
        field_queue(&field, master,
                    (Order){ORDER_BUILD, at(52, 32), .type = field_type(&field, "lab")});
        seconds[helped] = field_settle(&field, &master, 1, 200);
        field_destroy(&field);
    }
    assert_true(seconds[1] < 0.62 * seconds[0]);
}

TEST(the_lab_unlocks_types_for_its_owner_for_as_long_as_it_stands) {
    Field field = field_create(128, 64);
    field.def.lineup.teams[1] = 0;
    ThingId factory = field_spawn(&field, 0, "factory", at(30, 32));
    field_spawn(&field, 1, "lab", at(100, 32));
    director_set_money(field.world, 0, 5000);
    Order gunships = {ORDER_PRODUCE, .type = field_type(&field, "gunship"), .count = 3};
    assert_int_equal(field_order(&field, factory, gunships), REFUSAL_LOCKED);
    ThingId lab = field_spawn(&field, 0, "lab", at(60, 10));
    assert_int_equal(field_order(&field, factory, gunships), REFUSAL_NONE);
    field_order(&field, factory, (Order){ORDER_PRODUCE, .type = field_type(&field, "tank")});
    field_order(&field, lab, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_settle(&field, &factory, 1, 90);
    assert_int_equal(field_count(&field, 0, "gunship"), 1); // the one that it had begun
    assert_int_equal(field_count(&field, 0, "tank"), 1);
    field_destroy(&field);
}

TEST(a_factory_repeats_its_queue_in_proportion_and_hands_on_its_settings) {
    Field field = field_create(128, 64);
    ThingId factory = field_spawn(&field, 0, "factory", at(30, 32));
    director_set_money(field.world, 0, 50000);
    field_order(&field, factory, (Order){ORDER_REPEAT, .value = true});
    field_order(&field, factory, (Order){ORDER_STANCE, .value = STANCE_CHASE});
    field_order(&field, factory,
                (Order){ORDER_PRODUCE, .type = field_type(&field, "raider"), .count = 2});
    field_order(&field, factory, (Order){ORDER_PRODUCE, .type = field_type(&field, "scout")});
    for (int second = 0; field_count(&field, 0, "scout") < 4; second++) {
        assert_true(second < 120);
        field_run(&field, 1);
    }
    assert_int_equal(field_count(&field, 0, "raider"), 8);
    field_order(&field, factory, (Order){ORDER_REPEAT, .value = false});
    field_settle(&field, &factory, 1, 30);
    ThingIdArray raiders = {0};
    director_things(field.world, 0, field_type(&field, "raider"), &raiders);
    assert_int_equal(raiders.count, 10);
    assert_int_equal(field_thing(&field, raiders.items[0]).flags & (THING_CHASES | THING_REPEATS),
                     THING_CHASES);
    array_free(&raiders);
    field_destroy(&field);
}

TEST(a_builder_says_once_that_there_is_no_way_to_its_ward) {
    Field field = field_create(128, 64);
    field_paint(&field, (CellRect){50, 0, 70, 64}, CELL_WATER, 0);
    ThingId builder = field_spawn(&field, 0, "builder", at(40, 32));
    ThingId ward = field_spawn(&field, 0, "relay", at(90, 32));
    director_set_hit_points(field.world, ward, 10);
    field_order(&field, builder, (Order){ORDER_GUARD, .target = ward});
    uint32_t complaints = 0;
    for (Tick tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        world_step(field.world);
        const EventArray *events = &world_news(field.world, 0)->events;
        for (uint32_t i = 0; i < events->count; i++) {
            complaints += events->items[i].kind == EVENT_REFUSED;
        }
    }
    assert_int_equal(complaints, 1);
    field_destroy(&field);
}

TEST(help_is_passed_along_a_chain_of_builders) {
    Field field = field_create(128, 64);
    ThingId factory = field_spawn(&field, 0, "factory", at(40, 32));
    ThingId first = field_spawn(&field, 0, "builder", at(30, 32));
    ThingId second = field_spawn(&field, 0, "builder", at(28, 36));
    director_set_money(field.world, 0, 5000);
    field_order(&field, factory,
                (Order){ORDER_PRODUCE, .type = field_type(&field, "tank"), .count = 9});
    field_order(&field, first, (Order){ORDER_ASSIST, .target = factory});
    field_order(&field, second, (Order){ORDER_ASSIST, .target = first});
    field_run(&field, 3);
    assert_true(field_thing(&field, second).flags & THING_WORKING);

    // A ring of helpers has nothing to do.
    field_order(&field, first, (Order){ORDER_ASSIST, .target = second});
    field_run(&field, 2);
    assert_false((field_thing(&field, first).flags | field_thing(&field, second).flags) &
                 THING_WORKING);
    field_destroy(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dead_leave_a_wreck_that_pays_its_share_once),
        cmocka_unit_test(a_wreck_is_remembered_under_the_fog_and_rusts_away),
        cmocka_unit_test(a_wreck_blocks_nothing_and_goes_when_it_is_built_on),
        cmocka_unit_test(an_area_is_cleared_of_the_wrecks_in_reach_and_of_no_others),
        cmocka_unit_test(repair_is_free_and_can_be_ordered_for_one_thing_or_an_area),
        cmocka_unit_test(a_builder_on_patrol_repairs_and_reclaims_along_its_way),
        cmocka_unit_test(builders_speed_up_a_factory_at_no_extra_cost),
        cmocka_unit_test(a_builder_that_assists_another_shares_all_its_work),
        cmocka_unit_test(the_lab_unlocks_types_for_its_owner_for_as_long_as_it_stands),
        cmocka_unit_test(a_factory_repeats_its_queue_in_proportion_and_hands_on_its_settings),
        cmocka_unit_test(a_builder_says_once_that_there_is_no_way_to_its_ward),
        cmocka_unit_test(help_is_passed_along_a_chain_of_builders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
