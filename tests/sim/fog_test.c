// What a team knows, and that nothing else shows.
#include "shared/base/random.h"
#include "tests/sim/field.h"

static Thing enemy_in_view(const Field *field, TeamId team) {
    Observation seen = {0};
    world_observe(field->world, team, &seen);
    Thing enemy = {0};
    for (uint32_t i = 0; i < seen.things.count; i++) {
        enemy = seen.things.items[i].player != team ? seen.things.items[i] : enemy;
    }
    observation_free(&seen);
    return enemy;
}

static void drive(Field *field, ThingId unit, Vec2 goal) {
    field_order(field, unit, (Order){.kind = ORDER_MOVE, .point = goal});
    field_settle(field, &unit, 1, 120);
    field_run(field, 0.5);
}

TEST(an_enemy_unit_is_known_only_in_sight_and_comes_back_a_stranger) {
    Field field = field_create(256, 64);
    field_spawn(&field, 0, "builder", at(20, 32));
    ThingId enemy = field_spawn(&field, 1, "scout", at(100, 32));
    field_run(&field, 1);
    assert_int_equal(enemy_in_view(&field, 0).id, 0);
    drive(&field, enemy, at(40, 32));
    field_order(&field, enemy, (Order){.kind = ORDER_MOVE, .point = at(100, 32)});
    Thing first = enemy_in_view(&field, 0);
    assert_true(first.id != 0 && first.order_count == 0);
    drive(&field, enemy, at(100, 32));
    assert_int_equal(enemy_in_view(&field, 0).id, 0);
    drive(&field, enemy, at(40, 32));
    assert_true(enemy_in_view(&field, 0).id != 0 && enemy_in_view(&field, 0).id != first.id);
    field_destroy(&field);
}

TEST(a_structure_is_remembered_until_its_place_is_seen_empty) {
    Field field = field_create(256, 64);
    ThingId scout = field_spawn(&field, 0, "scout", at(150, 32));
    ThingId factory = field_spawn(&field, 1, "factory", at(200, 32));
    drive(&field, scout, at(20, 32));
    field_order(&field, factory, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_run(&field, 5);
    assert_true(enemy_in_view(&field, 0).flags & THING_REMEMBERED);
    drive(&field, scout, at(150, 32));
    assert_int_equal(enemy_in_view(&field, 0).id, 0);
    field_destroy(&field);
}

TEST(high_ground_is_hidden_from_below) {
    Field field = field_create(128, 64);
    field_paint(&field, (CellRect){60, 0, 62, 64}, CELL_CLIFF, 1);
    field_paint(&field, (CellRect){62, 0, 128, 64}, CELL_GRASS, 1);
    field_spawn(&field, 0, "builder", at(50, 32));
    field_spawn(&field, 1, "builder", at(70, 32));
    field_run(&field, 1);
    assert_int_equal(enemy_in_view(&field, 0).id, 0);
    assert_int_not_equal(enemy_in_view(&field, 1).id, 0);
    field_destroy(&field);
}

TEST(a_hidden_wall_is_found_gone_round_and_not_tried_again) {
    Field field = field_create(300, 160); // a ridge with a near pass, walled off, and a far one
    field_paint(&field, (CellRect){140, 0, 160, 24}, CELL_ROCK, 0);
    field_paint(&field, (CellRect){140, 36, 160, 140}, CELL_ROCK, 0);
    ThingIdArray wall = field_spawn_block(&field, 1, "wall", 6, 1, at(151, 25), 2);
    ThingId unit = field_spawn(&field, 0, "builder", at(20, 30));
    field_order(&field, unit, (Order){.kind = ORDER_MOVE, .point = at(280, 30)});
    field_run(&field, 15);
    assert_true(abs(field_thing(&field, unit).position.y - 30 * METRE) < METRE / 2);
    field_settle(&field, &unit, 1, 60);
    assert_near(&field, unit, at(280, 30), 0.5);
    field_order(&field, unit, (Order){.kind = ORDER_MOVE, .point = at(20, 30)});
    field_run(&field, 10);
    assert_true(field_thing(&field, unit).position.y > 55 * METRE);
    array_free(&wall);
    field_destroy(&field);
}

static void note(Random *digest, int64_t a, int64_t b) {
    *digest = random_fork(random_fork(*digest, (uint64_t)a), (uint64_t)b);
}

static void note_news(Random *digest, const News *news) {
    for (uint32_t i = 0; i < news->shots.count; i++) {
        const Shot *shot = &news->shots.items[i];
        note(digest, shot->shooter, shot->target);
        note(digest, shot->from.x + shot->duration, shot->to.y);
    }
    for (uint32_t i = 0; i < news->impacts.count; i++) {
        note(digest, news->impacts.items[i].position.x, news->impacts.items[i].hit);
    }
    for (uint32_t i = 0; i < news->events.count; i++) {
        note(digest, news->events.items[i].kind, news->events.items[i].refusal);
        note(digest, news->events.items[i].thing, news->events.items[i].other);
    }
}

static void note_view(Random *digest, const Observation *seen) {
    for (uint32_t i = 0; i < seen->things.count; i++) {
        const Thing *thing = &seen->things.items[i];
        note(digest, thing->id, thing->flags);
        note(digest, thing->position.x, thing->position.y);
        note(digest, thing->hit_points, thing->aim);
    }
    note(digest, seen->standing.thing_count, seen->standing.accounts[1].money);
}

// Far to the east, things appear, march, fight, build and die, as the seed decides.
static void stir_the_fog(Field *field, Random *random) {
    static const char *const types[] = {"tank",    "artillery", "raider", "wall", "turret",
                                        "builder", "gunship",   "flak",   "radar"};
    for (int32_t i = random_between(random, 0, 4); i > 0; i--) {
        PlayerId player = (PlayerId)random_between(random, 1, 2);
        const char *type = types[random_between(random, 0, COUNT_OF(types) - 1)];
        int32_t x = random_between(random, 400, 500);
        int32_t y = random_between(random, 10, 110);
        ThingId thing = field_spawn(field, player, type, at(x, y));
        field_order(field, thing,
                    (Order){.kind = ORDER_ATTACK_MOVE, .point = at(900 - x, 120 - y)});
        director_set_money(field->world, player, x);
    }
}

// All that team 0 learns in a crowded battle in the west.
static uint64_t digest_of_battle(uint64_t hidden_seed, double enemy_x) {
    static const char *const types[] = {"tank", "riot", "missile", "gunship", "artillery"};
    Random hidden = {hidden_seed};
    Field field = field_create(512, 120);
    field_paint(&field, (CellRect){90, 50, 100, 62}, CELL_ROCK, 0);
    for (size_t i = 0; i < 2 * COUNT_OF(types); i++) {
        PlayerId player = i % 2;
        field_world(&field);
        stir_the_fog(&field, &hidden);
        ThingIdArray army = field_spawn_block(&field, player, types[i / 2], 20, 4,
                                              at(player ? enemy_x : 20, 4 + 11.0 * (double)i), 2);
        field_order_all(&field, &army,
                        (Order){.kind = ORDER_ATTACK_MOVE, .point = at(player ? 30 : 160, 56)});
        array_free(&army);
    }
    field_spawn(&field, 0, "radar", at(60, 4));
    ThingId builder = field_spawn(&field, 0, "builder", at(4, 60));
    field_order(&field, builder, (Order){.kind = ORDER_PATROL, .point = at(140, 70)});
    Random digest = {0};
    Observation seen = {0};
    for (int tick = 0; tick < 50 * TICKS_PER_SECOND; tick++) {
        if (tick % 7 == 0) {
            stir_the_fog(&field, &hidden);
        }
        world_step(field.world);
        world_observe(field.world, 0, &seen);
        note_view(&digest, &seen);
        note_news(&digest, world_news(field.world, 0));
    }
    assert_true(world_score(field.world, 0).lost > 10 && world_score(field.world, 2).lost > 10);
    observation_free(&seen);
    field_destroy(&field);
    return digest.state;
}

TEST(worlds_that_differ_only_under_the_fog_look_the_same) {
    uint64_t digest = digest_of_battle(1, 170);
    for (uint64_t seed = 2; seed <= 4; seed++) {
        assert_int_equal(digest_of_battle(seed, 170), digest);
    }
    assert_int_not_equal(digest_of_battle(1, 170.01), digest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_unit_is_known_only_in_sight_and_comes_back_a_stranger),
        cmocka_unit_test(a_structure_is_remembered_until_its_place_is_seen_empty),
        cmocka_unit_test(high_ground_is_hidden_from_below),
        cmocka_unit_test(a_hidden_wall_is_found_gone_round_and_not_tried_again),
        cmocka_unit_test(worlds_that_differ_only_under_the_fog_look_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
