// What is taken and what is refused, and that no order can break the world.
#include "shared/base/random.h"
#include "tests/sim/field.h"

// The team's id for the thing of that type.
static ThingId known_as(Field *field, TeamId team, const char *type) {
    Observation seen = {0};
    world_observe(field->world, team, &seen);
    ThingId id = 0;
    for (uint32_t i = 0; i < seen.things.count; i++) {
        id = seen.things.items[i].type == field_type(field, type) ? seen.things.items[i].id : id;
    }
    observation_free(&seen);
    return id;
}

static Refusal give(Field *field, PlayerId player, ThingId thing, Order order) {
    return world_command(field->world, player,
                         &(Command){.order = order, .things = &thing, .thing_count = 1});
}

TEST(orders_are_checked) {
    Field field = field_create(128, 64);
    field.def.lineup = (Lineup){3, {0, 1, 0}};
    field_spawn(&field, 0, "tank", at(10, 10));
    field_spawn(&field, 0, "factory", at(20, 40));
    field_spawn(&field, 2, "scout", at(10, 20));
    field_spawn(&field, 1, "builder", at(65, 20));
    field_run(&field, 0.5);
    ThingId tank = known_as(&field, 0, "tank");
    ThingId factory = known_as(&field, 0, "factory");
    ThingId ally = known_as(&field, 0, "scout");
    ThingId enemy = known_as(&field, 0, "builder");
    Order move = {.kind = ORDER_MOVE, .point = at(30, 10)};

    assert_int_equal(give(&field, 0, enemy, move), REFUSAL_NOT_YOURS);
    assert_int_equal(give(&field, 0, ally, move), REFUSAL_NOT_YOURS);
    assert_int_equal(give(&field, 9, tank, move), REFUSAL_NOT_YOURS);
    assert_int_equal(give(&field, 0, factory, move), REFUSAL_UNABLE);
    assert_int_equal(give(&field, 0, tank, (Order){.kind = ORDER_KIND_COUNT}), REFUSAL_MALFORMED);
    assert_int_equal(give(&field, 0, factory, (Order){.kind = ORDER_PRODUCE, .type = 999}),
                     REFUSAL_MALFORMED);
    assert_int_equal(give(&field, 0, factory,
                          (Order){.kind = ORDER_PRODUCE, .type = field_type(&field, "wall")}),
                     REFUSAL_UNABLE);
    assert_int_equal(give(&field, 0, tank, (Order){.kind = ORDER_ATTACK, .target = ally}),
                     REFUSAL_NO_TARGET);
    assert_int_equal(give(&field, 0, tank, (Order){.kind = ORDER_GUARD, .target = enemy}),
                     REFUSAL_NO_TARGET);
    assert_int_equal(give(&field, 0, tank, (Order){.kind = ORDER_ATTACK, .target = enemy}),
                     REFUSAL_NONE);
    assert_int_equal(field_await(&field, 0, EVENT_REFUSED, 0.05).refusal, REFUSAL_NOT_YOURS);
    field_destroy(&field);
}

TEST(only_an_ally_can_be_given_things_and_money) {
    Field field = field_create(128, 64);
    field.def.lineup = (Lineup){3, {0, 1, 0}};
    ThingId tank = field_spawn(&field, 0, "tank", at(10, 10));
    director_set_money(field.world, 0, 70);
    ThingId named = known_as(&field, 0, "tank");
    assert_int_equal(world_give(field.world, 0, &(Gift){1, 10, &named, 1}), REFUSAL_NO_TARGET);
    assert_int_equal(world_give(field.world, 2, &(Gift){0, -10, NULL, 0}), REFUSAL_MALFORMED);
    assert_int_equal(world_give(field.world, 2, &(Gift){0, 10, &named, 1}), REFUSAL_NOT_YOURS);
    assert_int_equal(world_give(field.world, 0, &(Gift){2, 100, &named, 1}), REFUSAL_NONE);
    assert_int_equal(director_money(field.world, 0), 0);
    assert_int_equal(director_money(field.world, 2), 70);
    assert_int_equal(field_thing(&field, tank).player, 2);
    assert_int_equal(give(&field, 0, named, (Order){.kind = ORDER_STOP}), REFUSAL_NOT_YOURS);
    assert_int_equal(give(&field, 2, named, (Order){.kind = ORDER_STOP}), REFUSAL_NONE);
    field_destroy(&field);
}

TEST(a_queue_runs_in_order_and_stop_empties_it) {
    Field field = field_create(128, 64);
    ThingId tank = field_spawn(&field, 0, "tank", at(10, 10));
    field_order(&field, tank, (Order){.kind = ORDER_MOVE, .point = at(60, 10)});
    field_queue(&field, tank, (Order){.kind = ORDER_ATTACK_MOVE, .point = at(60, 50)});
    field_queue(&field, tank, (Order){.kind = ORDER_MOVE, .point = at(10, 50)});
    field_run(&field, 15);
    assert_near(&field, tank, at(60, 30), 6);
    field_order(&field, tank, (Order){.kind = ORDER_STOP});
    assert_true(field_settle(&field, &tank, 1, 5) < 0.5);
    for (int i = 0; i < MAX_QUEUED_ORDERS; i++) {
        assert_int_equal(field_queue(&field, tank, (Order){.kind = ORDER_MOVE}), REFUSAL_NONE);
    }
    assert_int_equal(field_queue(&field, tank, (Order){.kind = ORDER_MOVE}), REFUSAL_QUEUE_FULL);
    field_destroy(&field);
}

TEST(a_guard_follows_and_defends) {
    Field field = field_create(200, 64);
    ThingId guard = field_spawn(&field, 0, "tank", at(10, 10));
    ThingId ward = field_spawn(&field, 0, "builder", at(20, 30));
    ThingId enemy = field_spawn(&field, 1, "scout", at(170, 50));
    field_order(&field, guard, (Order){.kind = ORDER_GUARD, .target = ward});
    field_order(&field, ward, (Order){.kind = ORDER_MOVE, .point = at(160, 30)});
    field_run(&field, 45);
    assert_near(&field, guard, at(160, 30), 10);
    assert_false(field_exists(&field, enemy));
    field_destroy(&field);
}

TEST(self_destruct_takes_three_seconds_and_can_be_called_off) {
    Field field = field_create(64, 64);
    ThingIdArray tanks = field_spawn_block(&field, 0, "tank", 2, 2, at(10, 10), 5);
    field_order_all(&field, &tanks, (Order){.kind = ORDER_SELF_DESTRUCT});
    field_run(&field, 2.9);
    field_order(&field, tanks.items[1], (Order){.kind = ORDER_STOP});
    assert_true(field_exists(&field, tanks.items[0]));
    field_run(&field, 0.1);
    assert_false(field_exists(&field, tanks.items[0]));
    assert_true(field_exists(&field, tanks.items[1]));
    array_free(&tanks);
    field_destroy(&field);
}

static ThingId any_id(Random *random, const Observation *seen) {
    bool nonsense = seen->things.count == 0 || random_between(random, 0, 20) == 0;
    return nonsense
               ? (ThingId)random_next(random)
               : seen->things.items[random_between(random, 0, (int32_t)seen->things.count - 1)].id;
}

static Fixed any_coordinate(Random *random) {
    return random_between(random, 0, 20) ? random_between(random, 0, 128 * METRE)
                                         : (Fixed)random_next(random);
}

static void give_any_order(Field *field, Random *random, Observation *seen) {
    PlayerId player = (PlayerId)random_between(random, 0, 2);
    world_observe(field->world, player, seen);
    ThingId things[24];
    Command command = {.things = things};
    command.thing_count = (uint32_t)random_between(random, 0, COUNT_OF(things));
    for (uint32_t i = 0; i < command.thing_count; i++) {
        things[i] = any_id(random, seen);
    }
    command.queue = random_between(random, 0, 2) > 0;
    command.order.kind = (OrderKind)random_between(random, 0, ORDER_KIND_COUNT);
    command.order.point.x = any_coordinate(random);
    command.order.point.y = any_coordinate(random);
    command.order.target = any_id(random, seen);
    command.order.type = (TypeId)random_between(random, 0, (int32_t)field->rules->types.count);
    command.order.count = (uint16_t)random_between(random, 0, 3);
    command.thing_count = command.order.kind == ORDER_SELF_DESTRUCT ? MIN(command.thing_count, 1)
                                                                    : command.thing_count;
    world_command(field->world, player, &command);
}

static uint64_t play_at_random(uint64_t seed, SpatialKind index) {
    Random random = {seed};
    Field field = field_create(128, 128);
    field.def.index = index;
    for (int i = 0; i < 30; i++) {
        int32_t x = random_between(&random, 0, 118);
        int32_t y = random_between(&random, 0, 118);
        field_paint(&field, (CellRect){x, y, x + 1 + i % 9, y + 9 - i % 7},
                    i % 3 ? CELL_ROCK : CELL_WATER, 0);
    }
    Observation seen = {0};
    for (int round = 0; round < 400; round++) {
        TypeId type = (TypeId)random_between(&random, 0, (int32_t)field.rules->types.count - 1);
        Fixed x = random_between(&random, 0, 128 * METRE - 1);
        Fixed y = random_between(&random, 0, 128 * METRE - 1);
        director_spawn(field_world(&field), (PlayerId)(round % 3), type, (Vec2){x, y}, NULL);
        director_set_money(field.world, (PlayerId)(round % 3), round % 5 * 40);
        for (int i = 0; i < 4; i++) {
            give_any_order(&field, &random, &seen);
        }
        field_run(&field, 0.25);
    }
    uint64_t hash = world_hash(field.world);
    observation_free(&seen);
    field_destroy(&field);
    return hash;
}

TEST(random_orders_keep_the_invariants_and_both_indexes_agree) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        assert_int_equal(play_at_random(seed, SPATIAL_DELAUNAY),
                         play_at_random(seed, SPATIAL_GRID));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_are_checked),
        cmocka_unit_test(only_an_ally_can_be_given_things_and_money),
        cmocka_unit_test(a_queue_runs_in_order_and_stop_empties_it),
        cmocka_unit_test(a_guard_follows_and_defends),
        cmocka_unit_test(self_destruct_takes_three_seconds_and_can_be_called_off),
        cmocka_unit_test(random_orders_keep_the_invariants_and_both_indexes_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
