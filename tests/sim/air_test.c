// Aircraft and radar.
#include "tests/sim/field.h"

// The first thing in team 0's view that is not its own.
static Thing stranger(const Field *field) {
    Observation seen = {0};
    world_observe(field->world, 0, &seen);
    Thing found = {0};
    for (uint32_t i = seen.things.count; i-- > 0;) {
        found = seen.things.items[i].player != 0 ? seen.things.items[i] : found;
    }
    observation_free(&seen);
    return found;
}

static bool is_hurt(const Field *field, ThingId id) {
    return !field_exists(field, id) ||
           field_thing(field, id).hit_points <
               rules_type(field->rules, field_thing(field, id).type)->hit_points;
}

TEST(a_gunship_flies_straight_over_rock_water_and_structures) {
    Field field = field_create(200, 64);
    field_paint(&field, (CellRect){60, 0, 80, 64}, CELL_ROCK, 0);
    field_paint(&field, (CellRect){150, 0, 200, 64}, CELL_WATER, 0);
    field_spawn(&field, 0, "factory", at(110, 32));
    ThingId gunship = field_spawn(&field, 0, "gunship", at(20, 32));
    field_order(&field, gunship, (Order){.kind = ORDER_MOVE, .point = at(180, 32)});
    double speed = fixed_to_metres(field_rules_of(&field, "gunship")->speed) * TICKS_PER_SECOND;
    assert_true(field_settle(&field, &gunship, 1, 60) < 160 / speed + 4);
    assert_near(&field, gunship, at(180, 32), 0.5);
    field_destroy(&field);
}

TEST(a_flight_sent_to_one_point_spreads_out_and_comes_to_rest) {
    for (int together = 0; together < 2; together++) {
        Field field = field_create(200, 128);
        ThingIdArray flight = field_spawn_block(&field, 0, "gunship", 40, 8, at(20, 40), 0);
        Order move = {.kind = ORDER_MOVE, .point = at(150, 64)};
        for (uint32_t i = 0; i < flight.count; i++) {
            together ? field_order_all(&field, &flight, move)
                     : field_order(&field, flight.items[i], move);
        }
        field_settle(&field, flight.items, flight.count, 60);
        for (uint32_t i = 0; i < flight.count; i++) {
            assert_near(&field, flight.items[i], move.point, 22);
            for (uint32_t k = 0; k < i; k++) {
                assert_true(field_distance(&field, flight.items[i],
                                           field_thing(&field, flight.items[k]).position) > 2.4);
            }
        }
        array_free(&flight);
        field_destroy(&field);
    }
}

TEST(only_weapons_for_the_sky_hurt_it_and_flak_hurts_nothing_else) {
    static const struct {
        const char *shooter, *target;
        bool hurts;
    } cases[] = {
        {"tank", "gunship", false},   {"turret", "gunship", false}, {"gunship", "gunship", false},
        {"missile", "gunship", true}, {"flak", "gunship", true},    {"flak", "tank", false},
        {"gunship", "tank", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Field field = field_create(64, 64);
        ThingId shooter = field_spawn(&field, 0, cases[i].shooter, at(20, 32));
        ThingId target = field_spawn(&field, 1, cases[i].target, at(35, 32));
        field_order(&field, target, (Order){.kind = ORDER_HOLD_FIRE, .value = true});
        field_run(&field, 3);
        assert_that(is_hurt(&field, target) == cases[i].hurts, "%s at %s", cases[i].shooter,
                    cases[i].target);
        assert_false(is_hurt(&field, shooter));
        assert_int_equal(
            field_order(&field, shooter, (Order){.kind = ORDER_ATTACK, .target = target}),
            cases[i].hurts ? REFUSAL_NONE : REFUSAL_UNABLE);
        field_destroy(&field);
    }
}

TEST(splash_on_the_ground_spares_what_hovers_over_it) {
    Field field = field_create(64, 64);
    field_spawn(&field, 0, "titan", at(10, 32));
    ThingId below = field_spawn(&field, 1, "builder", at(45, 32));
    ThingId above = field_spawn(&field, 1, "gunship", at(45, 32));
    field_order(&field, above, (Order){.kind = ORDER_HOLD_FIRE, .value = true});
    field_run(&field, 4);
    assert_true(is_hurt(&field, below) && !is_hurt(&field, above));
    field_destroy(&field);
}

TEST(high_ground_hides_nothing_from_the_air_and_nothing_in_it) {
    static const char *const pairs[][2] = {{"gunship", "builder"}, {"builder", "gunship"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Field field = field_create(128, 64);
        field_paint(&field, (CellRect){60, 0, 62, 64}, CELL_CLIFF, 1);
        field_paint(&field, (CellRect){62, 0, 128, 64}, CELL_GRASS, 1);
        field_spawn(&field, 0, pairs[i][0], at(45, 32));
        field_spawn(&field, 1, pairs[i][1], at(78, 32));
        field_run(&field, 0.3);
        assert_int_equal(stranger(&field).type, field_type(&field, pairs[i][1]));
        field_destroy(&field);
    }
}

TEST(flak_on_the_attack_waits_for_the_ground_to_be_cleared) {
    Field field = field_create(200, 64);
    ThingId flak = field_spawn(&field, 0, "flak", at(20, 32));
    ThingId turret = field_spawn(&field, 1, "turret", at(120, 32));
    field_order(&field, flak, (Order){.kind = ORDER_ATTACK_MOVE, .point = at(180, 40)});
    field_run(&field, 30);
    assert_false(is_hurt(&field, flak));
    field_order(&field, turret, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_settle(&field, &flak, 1, 40);
    assert_near(&field, flak, at(180, 40), 0.5);
    field_destroy(&field);
}

TEST(radar_shows_units_as_blips_that_tell_nothing_but_where) {
    Field field = field_create(256, 64);
    ThingId radar = field_spawn(&field, 0, "radar", at(10, 32));
    field_spawn(&field, 1, "factory", at(100, 10));
    ThingId enemy = field_spawn(&field, 1, "builder", at(200, 32));
    field_run(&field, 1);
    assert_int_equal(stranger(&field).id, 0);
    field_order(&field, enemy, (Order){.kind = ORDER_MOVE, .point = at(100, 32)});
    field_settle(&field, &enemy, 1, 40);
    Thing blip = stranger(&field);
    assert_true(blip.flags == THING_BLIP && blip.type == TYPE_NONE && blip.hit_points == 0 &&
                blip.heading == 0);
    assert_near(&field, enemy, blip.position, 0);

    field_order(&field, enemy, (Order){.kind = ORDER_MOVE, .point = at(25, 32)});
    field_settle(&field, &enemy, 1, 40);
    assert_true(stranger(&field).type == field_type(&field, "builder") &&
                stranger(&field).id != blip.id);

    field_order(&field, enemy, (Order){.kind = ORDER_MOVE, .point = at(100, 32)});
    field_settle(&field, &enemy, 1, 40);
    assert_int_equal(stranger(&field).flags, THING_BLIP);
    field_order(&field, radar, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_run(&field, 4);
    assert_int_equal(stranger(&field).id, 0);
    field_destroy(&field);
}

TEST(artillery_shells_a_blip_when_told_to_and_not_before) {
    Field field = field_create(256, 64);
    field_spawn(&field, 0, "radar", at(10, 10));
    field_spawn(&field, 0, "artillery", at(20, 32));
    ThingId enemy = field_spawn(&field, 1, "builder", at(78, 32));
    field_run(&field, 15);
    assert_false(is_hurt(&field, enemy));
    Observation seen = {0};
    world_observe(field.world, 0, &seen);
    ThingId gun = seen.things.items[1].id;
    Command attack = {.order = {.kind = ORDER_ATTACK, .target = stranger(&field).id},
                      .things = &gun,
                      .thing_count = 1};
    assert_int_equal(world_command(field.world, 0, &attack), REFUSAL_NONE);
    field_run(&field, 20);
    assert_true(is_hurt(&field, enemy));
    observation_free(&seen);
    field_destroy(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gunship_flies_straight_over_rock_water_and_structures),
        cmocka_unit_test(a_flight_sent_to_one_point_spreads_out_and_comes_to_rest),
        cmocka_unit_test(only_weapons_for_the_sky_hurt_it_and_flak_hurts_nothing_else),
        cmocka_unit_test(splash_on_the_ground_spares_what_hovers_over_it),
        cmocka_unit_test(high_ground_hides_nothing_from_the_air_and_nothing_in_it),
        cmocka_unit_test(flak_on_the_attack_waits_for_the_ground_to_be_cleared),
        cmocka_unit_test(radar_shows_units_as_blips_that_tell_nothing_but_where),
        cmocka_unit_test(artillery_shells_a_blip_when_told_to_and_not_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
