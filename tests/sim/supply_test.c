// What territory and supply do in a match, and the history that is kept of it.
#include "shared/base/macros.h"
#include "tests/sim/field.h"

static Account account_of(const Field *field, TeamId team, PlayerId player) {
    Observation seen = {0};
    world_observe(field->world, team, &seen);
    Account account = seen.standing.accounts[player];
    observation_free(&seen);
    return account;
}

static bool is_cut_off(const Field *field, ThingId id) {
    return field_thing(field, id).flags & THING_CUT_OFF;
}

static void scrap(Field *field, ThingId id) {
    field_order(field, id, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_run(field, 3.1);
}

TEST(an_extractor_that_is_cut_off_pays_a_quarter) {
    Field field = field_create(256, 64);
    int32_t base = field_rules_of(&field, "headquarters")->income;
    int32_t full = 4 * field_rules_of(&field, "extractor")->income;
    field_spawn(&field, 0, "headquarters", at(20, 32));
    ThingId relay = field_spawn(&field, 0, "relay", at(68, 32)); // just in range both ways
    ThingIdArray extractors = field_spawn_block(&field, 0, "extractor", 4, 4, at(116, 32), 10);
    field_run(&field, 2);
    assert_int_equal(account_of(&field, 0, 0).income, base + full);
    assert_int_equal(account_of(&field, 0, 0).cut_off, 0);

    scrap(&field, relay);
    assert_false(director_supplied(field.world, extractors.items[0]));
    field_run(&field, 3);
    Account account = account_of(&field, 0, 0);
    assert_true(is_cut_off(&field, extractors.items[3]));
    assert_int_equal(account.income, base + full / 4);
    assert_int_equal(account.lost_income, full - full / 4);
    assert_int_equal(account.cut_off, 4);
    assert_int_equal(account_of(&field, 1, 0).cut_off, 0);

    field_spawn(&field, 0, "tank", at(68, 32));
    assert_true(director_supplied(field.world, extractors.items[0]));
    field_run(&field, 3);
    assert_false(is_cut_off(&field, extractors.items[3]));
    assert_int_equal(account_of(&field, 0, 0).income, base + full);
    array_free(&extractors);
    field_destroy(&field);
}

TEST(allies_carry_supply_but_flyers_sites_and_enemies_do_not) {
    Field field = field_create(256, 128);
    field.def.lineup.teams[1] = 0;
    field_spawn(&field, 0, "headquarters", at(20, 32));
    ThingId extractor = field_spawn(&field, 0, "extractor", at(100, 32));
    ThingId flyer = field_spawn(&field, 0, "gunship", at(60, 32));
    ThingId builder = field_spawn(&field, 0, "builder", at(46, 32));
    director_set_money(field.world, 0, 0);
    field_order(
        &field, builder,
        (Order){.kind = ORDER_BUILD, .type = field_type(&field, "lab"), .point = at(55, 32)});
    field_run(&field, 3);
    assert_int_equal(field_count(&field, 0, "lab"), 1);
    assert_true(field_distance(&field, builder, at(100, 32)) > 48);
    field_spawn(&field, 2, "wall", at(60, 50));
    field_run(&field, 1);
    assert_true(is_cut_off(&field, extractor));
    assert_false(is_cut_off(&field, flyer));

    field_spawn(&field, 1, "relay", at(64, 20));
    field_run(&field, 1);
    assert_false(is_cut_off(&field, extractor));
    field_destroy(&field);
}

// What is left of a unit that an enemy has shot at for a while, and gone.
static ThingId wounded(Field *field, const char *type, Vec2 position) {
    ThingId unit = field_spawn(field, 0, type, position);
    ThingId enemy = field_spawn(field, 1, "raider", vec2_add(position, at(0, 8)));
    scrap(field, enemy);
    field_run(field, 1);
    assert_true(field_thing(field, unit).hit_points < field_rules_of(field, type)->hit_points);
    return unit;
}

TEST(only_a_supplied_unit_mends_and_only_out_of_combat) {
    Field field = field_create(256, 64);
    field_spawn(&field, 0, "headquarters", at(20, 32));
    ThingId far = wounded(&field, "builder", at(200, 20));
    ThingId near = wounded(&field, "builder", at(60, 40));
    const int32_t before[] = {field_thing(&field, near).hit_points,
                              field_thing(&field, far).hit_points};
    field_run(&field, tick_to_seconds(field.rules->mending_delay) - 2);
    assert_int_equal(field_thing(&field, near).hit_points, before[0]);

    int32_t full = field_rules_of(&field, "builder")->hit_points;
    field_run(&field, 6);
    assert_in_range(field_thing(&field, near).hit_points, before[0] + 1, before[0] + full / 10);
    field_run(&field, tick_to_seconds(field.rules->mending_time));
    assert_int_equal(field_thing(&field, near).hit_points, full);
    assert_int_equal(field_thing(&field, far).hit_points, before[1]);
    field_destroy(&field);
}

static uint32_t count_intrusions(Field *field, TeamId team, int32_t seconds) {
    uint32_t count = 0;
    for (int32_t tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        world_step(field->world);
        const EventArray *events = &world_news(field->world, team)->events;
        for (uint32_t i = 0; i < events->count; i++) {
            count += events->items[i].kind == EVENT_INTRUSION;
        }
    }
    return count;
}

static void stake_out(Field *field, const char *type) {
    field_spawn(field, 0, type, at(20, 20));
    field_spawn(field, 0, type, at(64, 20));
    field_spawn(field, 0, type, at(42, 58));
}

TEST(intruders_raise_one_alert_for_a_place_and_a_while) {
    Field field = field_create(128, 128);
    stake_out(&field, "relay");
    field_spawn(&field, 1, "scout", at(42, 14));
    assert_int_equal(count_intrusions(&field, 0, 3), 0);

    ThingIdArray scouts = field_spawn_block(&field, 1, "scout", 4, 4, at(34, 26), 4);
    Event alert = field_await(&field, 0, EVENT_INTRUSION, 2);
    assert_int_equal(alert.player, 1);
    assert_int_equal(alert.type, field_type(&field, "scout"));
    assert_true(vec2_within(alert.position, at(40, 26), 8 * METRE));
    int32_t quiet = (int32_t)(field.rules->intrusion_quiet / TICKS_PER_SECOND);
    assert_int_equal(count_intrusions(&field, 0, quiet - 1), 0);
    assert_int_equal(count_intrusions(&field, 0, quiet), 1);
    array_free(&scouts);
    field_destroy(&field);
}

TEST(an_unseen_intruder_raises_none) {
    Field field = field_create(128, 128);
    stake_out(&field, "wall");
    field_spawn(&field, 1, "scout", at(42, 33));
    assert_int_equal(count_intrusions(&field, 0, 3), 0);
    field_spawn(&field, 0, "scout", at(42, 5));
    assert_int_equal(count_intrusions(&field, 0, 3), 1);
    field_destroy(&field);
}

TEST(the_history_follows_a_match_of_any_length) {
    enum {
        END = 1500 * TICKS_PER_SECOND + 7
    };
    Field field = field_create(128, 128);
    field_spawn(&field, 0, "headquarters", at(20, 20));
    field_spawn(&field, 0, "relay", at(50, 20));
    field_spawn(&field, 0, "builder", at(20, 50));
    for (Tick tick = 0; tick < END; tick++) {
        if (tick == END / 2) {
            field_spawn(&field, 0, "tank", at(50, 50));
        }
        world_step(field.world);
    }
    History history;
    world_history(field.world, &history);
    assert_in_range(history.count, HISTORY_SAMPLES / 2, HISTORY_SAMPLES);
    assert_int_equal(history.samples[0].tick, INCOME_PERIOD);
    assert_int_equal(history.samples[history.count - 1].tick, END);
    Tick step = history.samples[1].tick - history.samples[0].tick;
    for (uint32_t i = 0; i < history.count; i++) {
        const HistorySample *sample = &history.samples[i];
        bool later = sample->tick > END / 2;
        assert_int_equal(sample->tick, MIN(INCOME_PERIOD + i * step, END));
        assert_int_equal(sample->values[MEASURE_INCOME][0],
                         field_rules_of(&field, "headquarters")->income);
        assert_int_equal(sample->values[MEASURE_ARMY][0],
                         later ? field_rules_of(&field, "tank")->cost : 0);
        assert_int_equal(sample->values[MEASURE_TERRITORY][0], later ? 900 : 450);
        assert_int_equal(sample->values[MEASURE_TERRITORY][1], 0);
    }
    field_destroy(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_extractor_that_is_cut_off_pays_a_quarter),
        cmocka_unit_test(allies_carry_supply_but_flyers_sites_and_enemies_do_not),
        cmocka_unit_test(only_a_supplied_unit_mends_and_only_out_of_combat),
        cmocka_unit_test(intruders_raise_one_alert_for_a_place_and_a_while),
        cmocka_unit_test(an_unseen_intruder_raises_none),
        cmocka_unit_test(the_history_follows_a_match_of_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
