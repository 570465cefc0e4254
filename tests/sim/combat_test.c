#include "tests/sim/field.h"

static int32_t damage_taken(const Field *field, ThingId id) {
    Thing thing = field_thing(field, id);
    return rules_type(field->rules, thing.type)->hit_points - thing.hit_points;
}

static const Weapon *weapon_of(const Field *field, const char *type) {
    return rules_weapon_of(field->rules, field_rules_of(field, type));
}

TEST(an_idle_unit_engages_and_reloads) {
    Field field = field_create(128, 64);
    ThingId tank = field_spawn(&field, 0, "tank", at(40, 32));
    ThingId factory = field_spawn(&field, 1, "factory", at(60, 32));
    const Weapon *cannon = weapon_of(&field, "tank");
    field_await(&field, 1, EVENT_ATTACKED, 2);
    assert_int_equal(damage_taken(&field, factory), cannon->damage);
    field_run(&field, tick_to_seconds(cannon->reload * 9 / 2));
    assert_int_equal(damage_taken(&field, factory), 5 * cannon->damage);
    assert_false(field_thing(&field, tank).flags & THING_IDLE);
    field_destroy(&field);
}

TEST(it_chases_a_little_and_returns) {
    Field field = field_create(256, 64);
    ThingId tank = field_spawn(&field, 0, "tank", at(40, 32));
    ThingId prey = field_spawn(&field, 1, "builder", at(74, 32));
    field_run(&field, 3);
    assert_true(field_distance(&field, tank, at(40, 32)) > 3);
    field_order(&field, prey, (Order){.kind = ORDER_MOVE, .point = at(250, 32)});
    field_settle(&field, &tank, 1, 40);
    assert_near(&field, tank, at(40, 32), 2.5);
    field_destroy(&field);
}

TEST(it_answers_an_unseen_attacker_and_friends_help) {
    Field field = field_create(256, 128);
    field.rules->weapons.items[weapon_of(&field, "artillery") - field.rules->weapons.items]
        .scatter = 0;
    ThingId hit = field_spawn(&field, 0, "tank", at(60, 64));
    ThingId helper = field_spawn(&field, 0, "tank", at(45, 80));
    ThingId far = field_spawn(&field, 0, "tank", at(10, 120));
    ThingId gun = field_spawn(&field, 1, "artillery", at(120, 64));
    field_spawn(&field, 1, "scout", at(100, 20));
    assert_int_equal(field_await(&field, 0, EVENT_ATTACKED, 12).other, 0);
    field_run(&field, 4);
    assert_true(field_distance(&field, helper, at(45, 80)) > 8);
    field_run(&field, 20);
    assert_false(field_exists(&field, gun));
    assert_true(field_exists(&field, hit));
    assert_near(&field, far, at(10, 120), 0);
    field_destroy(&field);
}

TEST(splash_hurts_enemies_nearby_and_no_friend) {
    Field field = field_create(128, 128);
    field.rules->weapons.items[weapon_of(&field, "artillery") - field.rules->weapons.items]
        .scatter = 0;
    field_spawn(&field, 0, "artillery", at(20, 64));
    ThingId friend = field_spawn(&field, 0, "builder", at(70, 61));
    ThingId middle = field_spawn(&field, 1, "builder", at(70, 64));
    ThingId beside = field_spawn(&field, 1, "builder", at(71, 67));
    ThingId clear = field_spawn(&field, 1, "builder", at(71, 74));
    field_await(&field, 1, EVENT_ATTACKED, 5);
    assert_int_equal(damage_taken(&field, middle), weapon_of(&field, "artillery")->damage);
    assert_in_range(damage_taken(&field, beside), 1, damage_taken(&field, middle) - 1);
    assert_int_equal(damage_taken(&field, clear), 0);
    assert_int_equal(damage_taken(&field, friend), 0);
    field_destroy(&field);
}

// Gives what one shot does to a scout that drives off as it is fired.
static int32_t damage_to_a_dodger(const char *shooter) {
    Field field = field_create(128, 128);
    field.rules->types.items[field_type(&field, "scout")].hit_points = 1000;
    field.rules->weapons.items[weapon_of(&field, shooter) - field.rules->weapons.items].reload =
        100;
    field.rules->weapons.items[weapon_of(&field, shooter) - field.rules->weapons.items].splash = 0;
    field_spawn(&field, 0, shooter, at(20, 64));
    ThingId scout = field_spawn(&field, 1, "scout", at(52, 64));
    while (world_news(field.world, 0)->shots.count == 0) {
        world_step(field.world);
    }
    field_order(&field, scout, (Order){.kind = ORDER_MOVE, .point = at(60, 120)});
    field_run(&field, 2.4);
    int32_t damage = damage_taken(&field, scout);
    field_destroy(&field);
    return damage;
}

TEST(only_a_homing_shot_follows_its_target) {
    assert_true(damage_to_a_dodger("missile") > 0);
    assert_int_equal(damage_to_a_dodger("artillery"), 0);
    assert_int_equal(damage_to_a_dodger("turret"), 0);
}

TEST(only_a_ballistic_shot_clears_rock) {
    const char *const shooters[] = {"tank", "missile", "artillery"};
    for (size_t i = 0; i < COUNT_OF(shooters); i++) {
        Field field = field_create(128, 64);
        field_paint(&field, (CellRect){50, 0, 54, 64}, CELL_ROCK, 0);
        field_spawn(&field, 0, shooters[i], at(40, 32));
        ThingId factory = field_spawn(&field, 1, "factory", at(69, 32));
        field_run(&field, 12);
        assert_int_equal(damage_taken(&field, factory) > 0,
                         weapon_of(&field, shooters[i])->flight == FLIGHT_BALLISTIC);
        field_destroy(&field);
    }
}

TEST(a_wall_stops_direct_fire_and_is_not_shot_unasked) {
    Field field = field_create(128, 64);
    ThingId tank = field_spawn(&field, 0, "tank", at(40, 32));
    ThingId wall = field_spawn(&field, 1, "wall", at(50, 32));
    field_run(&field, 4);
    assert_int_equal(damage_taken(&field, wall), 0);
    ThingId builder = field_spawn(&field, 1, "builder", at(56, 32));
    field_run(&field, 4);
    assert_true(damage_taken(&field, wall) > 0);
    assert_int_equal(damage_taken(&field, builder), 0);
    field_order(&field, tank, (Order){.kind = ORDER_ATTACK, .target = wall});
    field_run(&field, 45);
    assert_false(field_exists(&field, wall) || field_exists(&field, builder));
    field_destroy(&field);
}

TEST(an_attacker_drives_round_rock_for_an_open_line) {
    Field field = field_create(128, 128);
    field_paint(&field, (CellRect){50, 30, 54, 100}, CELL_ROCK, 0);
    ThingId tank = field_spawn(&field, 0, "tank", at(40, 64));
    ThingId target = field_spawn(&field, 1, "extractor", at(62, 64));
    field_order(&field, tank, (Order){.kind = ORDER_ATTACK, .target = target});
    field_settle(&field, &tank, 1, 40);
    assert_false(field_exists(&field, target));
    field_destroy(&field);
}

TEST(artillery_backs_off_to_its_least_range) {
    Field field = field_create(128, 64);
    ThingId gun = field_spawn(&field, 0, "artillery", at(60, 32));
    ThingId target = field_spawn(&field, 1, "extractor", at(68, 32));
    field_order(&field, gun, (Order){.kind = ORDER_ATTACK, .target = target});
    field_settle(&field, &gun, 1, 60);
    assert_false(field_exists(&field, target));
    field_destroy(&field);
}

TEST(attack_move_stops_to_fight_where_move_does_not) {
    for (OrderKind kind = ORDER_MOVE; kind <= ORDER_ATTACK_MOVE; kind++) {
        Field field = field_create(200, 64);
        ThingId tank = field_spawn(&field, 0, "tank", at(10, 32));
        ThingId factory = field_spawn(&field, 1, "factory", at(90, 50));
        field_order(&field, tank, (Order){.kind = kind, .point = at(190, 32)});
        field_settle(&field, &tank, 1, 180);
        assert_near(&field, tank, at(190, 32), 0.5);
        assert_int_equal(field_exists(&field, factory), kind == ORDER_MOVE);
        field_destroy(&field);
    }
}

TEST(attack_move_breaches_walls_that_leave_no_way) {
    Field field = field_create(160, 64);
    ThingIdArray wall = field_spawn_block(&field, 1, "wall", 32, 1, at(81, 1), 2);
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 5, 1, at(50, 26), 3);
    field_order_all(&field, &tanks, (Order){.kind = ORDER_ATTACK_MOVE, .point = at(140, 32)});
    field_settle(&field, tanks.items, tanks.count, 90);
    assert_near(&field, tanks.items[0], at(140, 32), 8);
    assert_in_range(world_score(field.world, 1).lost, 1, 8);
    array_free(&wall);
    array_free(&tanks);
    field_destroy(&field);
}

TEST(walled_in_attackers_wait_and_leave_once_they_can) {
    Field field = field_create(160, 64);
    ThingIdArray wall = field_spawn_block(&field, 0, "wall", 32, 1, at(41, 1), 2);
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 20, 5, at(10, 26), 3);
    ThingId target = field_spawn(&field, 1, "factory", at(100, 32));
    field_spawn(&field, 0, "scout", at(60, 10));
    field_order_all(&field, &tanks, (Order){.kind = ORDER_ATTACK, .target = target});
    field_run(&field, 30);
    for (uint32_t i = 0; i < tanks.count; i++) {
        Thing tank = field_thing(&field, tanks.items[i]);
        assert_true(tank.position.x > 26 * METRE && vec2_length(tank.velocity) == 0);
    }
    field_order(&field, wall.items[4], (Order){.kind = ORDER_SELF_DESTRUCT});
    field_order(&field, wall.items[5], (Order){.kind = ORDER_SELF_DESTRUCT});
    field_run(&field, 45);
    assert_false(field_exists(&field, target));
    array_free(&wall);
    array_free(&tanks);
    field_destroy(&field);
}

TEST(conquest_ends_when_one_team_is_left_walls_aside) {
    Field field = field_create(128, 64);
    field.def.lineup = (Lineup){3, {4, 1, 4}};
    field_spawn(&field, 0, "tank", at(40, 32));
    field_spawn(&field, 1, "scout", at(55, 32));
    field_spawn(&field, 1, "wall", at(100, 32));
    director_set_objective(field.world, (Objective){OBJECTIVE_CONQUEST, 0});
    assert_int_equal(field_await(&field, 1, EVENT_DEFEATED, 1).player, 2); // who has nothing
    assert_false(world_is_over(field.world));
    field_run(&field, 10);
    assert_true(world_is_over(field.world));
    assert_int_equal(world_winner(field.world), 4);
    assert_int_equal(world_score(field.world, 1).lost, 1);
    field_destroy(&field);
}

TEST(resigning_ends_a_duel) {
    Field field = field_create(128, 64);
    field.def.lineup = (Lineup){2, {0, 1}};
    field_spawn(&field, 0, "scout", at(10, 32));
    field_spawn(&field, 1, "scout", at(110, 32));
    world_resign(field.world, 0);
    field_run(&field, 1);
    assert_int_equal(world_winner(field.world), 1);
    assert_int_equal(field_count(&field, 0, NULL), 0);
    field_destroy(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_unit_engages_and_reloads),
        cmocka_unit_test(it_chases_a_little_and_returns),
        cmocka_unit_test(it_answers_an_unseen_attacker_and_friends_help),
        cmocka_unit_test(splash_hurts_enemies_nearby_and_no_friend),
        cmocka_unit_test(only_a_homing_shot_follows_its_target),
        cmocka_unit_test(only_a_ballistic_shot_clears_rock),
        cmocka_unit_test(a_wall_stops_direct_fire_and_is_not_shot_unasked),
        cmocka_unit_test(an_attacker_drives_round_rock_for_an_open_line),
        cmocka_unit_test(artillery_backs_off_to_its_least_range),
        cmocka_unit_test(attack_move_stops_to_fight_where_move_does_not),
        cmocka_unit_test(attack_move_breaches_walls_that_leave_no_way),
        cmocka_unit_test(walled_in_attackers_wait_and_leave_once_they_can),
        cmocka_unit_test(conquest_ends_when_one_team_is_left_walls_aside),
        cmocka_unit_test(resigning_ends_a_duel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
