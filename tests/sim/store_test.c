// A world that is stored and restored goes on as one that never stopped; and nothing that is in an
// archive, or any run of orders, breaks a world.
#include "shared/base/random.h"
#include "shared/base/text.h"
#include "shared/sim/state.h"
#include "shared/sim/store/store.h"
#include "tests/sim/field.h"

// Both sides have one of everything, and builders to spare.
static Field crowded_field(void) {
    Field field = field_create(160, 160);
    field_paint(&field, (CellRect){70, 0, 84, 60}, CELL_ROCK, 0);
    field_paint(&field, (CellRect){70, 90, 90, 140}, CELL_WATER, 0);
    for (uint32_t i = 0; i < 2 * field.rules->types.count; i++) {
        PlayerId player = i % 2;
        const char *name = rules_type(field.rules, (TypeId)(i / 2))->name;
        field_spawn(&field, player, name,
                    at(10 + 125 * player + (int)(i / 2 % 2) * 12, 6 + 4.0 * (i - player)));
        field_spawn(&field, player, i / 2 % 2 ? "builder" : "tank",
                    at(40 + 80 * player, 6 + 4.0 * i));
        director_set_money(field.world, player, 20000);
    }
    return field;
}

static void play_tick(World *world, const Rules *rules, Random *random) {
    field_give_any_order(world, rules, random, (PlayerId)(world_tick(world) % 2));
    world_step(world);
}

static ByteArray store(World *world) {
    ByteArray bytes = {0};
    Archive archive = archive_writer(&bytes);
    world_store(world, &archive);
    assert_true(archive_finish(&archive, NULL));
    return bytes;
}

static World *restore(const WorldDef *def, ByteArray bytes, Error *error) {
    Archive archive = archive_reader(bytes.items, bytes.count);
    World *world = world_restore(def, &archive);
    if (!archive_finish(&archive, error)) {
        world_destroy(world);
        return NULL;
    }
    return world;
}

static World *copy_of(const Field *field, World *world) {
    ByteArray bytes = store(world);
    Error error;
    World *copy = restore(&field->def, bytes, &error);
    assert_that(copy, "%s", error.message);
    assert_that(world_validate(copy, &error), "%s", error.message);
    array_free(&bytes);
    return copy;
}

static void assert_same_view(const World *a, const World *b, TeamId team) {
    Observation seen[2] = {0};
    world_observe(a, team, &seen[0]);
    world_observe(b, team, &seen[1]);
    assert_int_equal(seen[0].things.count, seen[1].things.count);
    assert_int_equal(seen[0].orders.count, seen[1].orders.count);
    for (uint32_t i = 0; i < seen[0].things.count; i++) {
        const Thing *one = &seen[0].things.items[i];
        const Thing *other = &seen[1].things.items[i];
        assert_true(one->id == other->id && one->type == other->type &&
                    one->flags == other->flags && one->aim == other->aim &&
                    one->hit_points == other->hit_points &&
                    vec2_equal(one->position, other->position));
    }
    assert_int_equal(world_news(a, team)->events.count, world_news(b, team)->events.count);
    assert_int_equal(world_news(a, team)->shots.count, world_news(b, team)->shots.count);
    observation_free(&seen[0]);
    observation_free(&seen[1]);
}

static void assert_same(const World *a, const World *b) {
    assert_that(world_hash(a) == world_hash(b), "they part at tick %u", world_tick(a));
    assert_same_view(a, b, 0);
    assert_same_view(a, b, 1);
}

// The second world is made anew from its own archive every few ticks.
TEST(a_world_goes_on_alike_however_often_it_is_stored) {
    uint32_t built = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Field field = crowded_field();
        Random orders[2] = {{seed}, {seed}};
        field.def.index = seed % 2 ? SPATIAL_DELAUNAY : SPATIAL_GRID;
        World *twin = copy_of(&field, field.world);
        for (Tick tick = 1; tick <= 100 * TICKS_PER_SECOND; tick++) {
            play_tick(field.world, field.rules, &orders[0]);
            play_tick(twin, field.rules, &orders[1]);
            assert_same(field.world, twin);
            if (tick % 37 == 0) {
                World *next = copy_of(&field, twin);
                world_destroy(twin);
                twin = next;
            }
        }
        built += world_score(twin, 0).built + world_score(twin, 1).built;
        assert_true(world_score(twin, 0).lost > 0);
        world_destroy(twin);
        field_destroy(&field);
    }
    assert_true(built > 0);
}

// A scout has been ordered through it, and the search lasts for many ticks.
static Field maze_field(void) {
    Field field = field_create(512, 512);
    for (int32_t x = 12; x < 500; x += 8) {
        field_paint(&field, (CellRect){x, x % 16 == 12 ? 6 : 0, x + 2, x % 16 == 12 ? 512 : 506},
                    CELL_ROCK, 0);
    }
    ThingId walker = field_spawn(&field, 0, "scout", at(4, 250));
    field_order(&field, walker, (Order){ORDER_MOVE, .point = at(508, 250)});
    return field;
}

// Walls come and go meanwhile.
TEST(a_search_under_way_is_taken_up_where_it_was) {
    Field field = maze_field();
    World *twin = copy_of(&field, field.world);
    for (int tick = 0; tick < 60; tick++) {
        World *worlds[] = {field.world, twin};
        for (size_t i = 0; i < COUNT_OF(worlds); i++) {
            if (tick < 12) {
                director_spawn(worlds[i], 0, field_type(&field, "wall"), at(15 + 8 * tick, 100),
                               NULL);
            }
            world_step(worlds[i]);
        }
        assert_same(field.world, twin);
        twin = copy_of(&field, worlds[1]);
        world_destroy(worlds[1]);
    }
    world_destroy(twin);
    field_destroy(&field);
}

// The search lasts through hundreds of changes, and after it those are forgotten.
TEST(a_world_does_not_grow_as_walls_come_and_go) {
    Field field = maze_field();
    const Team *team = field.world->teams[0];
    uint32_t most_while_searching = 0;
    for (int tick = 0; tick < 150; tick++) {
        ThingId walls[20];
        for (size_t i = 0; i < COUNT_OF(walls); i++) {
            walls[i] = field_spawn(&field, 0, "wall", at(15 + 8.0 * (double)i, 100));
        }
        director_destroy(field.world, walls, COUNT_OF(walls));
        world_step(field.world);
        if (team->router.searching && team->changes.count > 512 && !most_while_searching) {
            most_while_searching = team->changes.count;
            World *twin = copy_of(&field, field.world);
            assert_true(twin->teams[0]->router.searching);
            world_destroy(twin);
        }
    }
    assert_true(most_while_searching > 0 && version_of_ground(team) >= 6000);
    assert_true(team->changes.count < 600);
    World *twin = copy_of(&field, field.world);
    assert_int_equal(version_of_ground(twin->teams[0]), version_of_ground(team));
    world_destroy(twin);
    field_destroy(&field);
}

// As if it had been saved by a release whose path finder takes more steps, or fewer.
TEST(a_search_with_other_stints_still_finds_its_way) {
    Field field = maze_field();
    Router *router = &field.world->teams[0]->router;
    while (!router->searching && world_tick(field.world) < TICKS_PER_SECOND) {
        world_step(field.world);
    }
    assert_true(router->searching);
    static const int32_t STEPS[] = {1, 100000000};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        router->stints.items[0].steps = STEPS[i];
        World *twin = copy_of(&field, field.world);
        const Travel *travel = &twin->entities[handle_index(router->serving)].travel;
        while (travel->state == TRAVEL_WAITING && world_tick(twin) < TICKS_PER_MINUTE) {
            world_step(twin);
        }
        assert_int_equal(travel->state, TRAVEL_DRIVING);
        assert_true(twin->routes.items[travel->route].corners.count > 60);
        world_destroy(twin);
    }
    field_destroy(&field);
}

// SALIENT_DAMAGES asks for more tries.
TEST(a_damaged_archive_is_refused_or_gives_a_world_that_runs) {
    Field field = crowded_field();
    Random random = {7};
    for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) {
        play_tick(field.world, field.rules, &random);
    }
    ByteArray whole = store(field.world);
    ByteArray bytes = {0};
    int64_t tries = 300;
    const char *more = getenv("SALIENT_DAMAGES");
    assert_true(!more || text_to_integer(more, &tries));
    int64_t refused = 0;
    for (int64_t i = 0; i < tries; i++) {
        array_assign(&bytes, &whole);
        for (int32_t changes = random_between(&random, 1, 3); changes > 0; changes--) {
            uint8_t *byte = &bytes.items[random_next(&random) % bytes.count];
            *byte = (uint8_t)(*byte < 0x80 ? random_next(&random) % 4 : random_next(&random));
        }
        bytes.count -= i % 50 == 0 ? (uint32_t)(random_next(&random) % bytes.count) : 0;
        Error error = {0};
        World *world = restore(&field.def, bytes, &error);
        refused += !world;
        assert_true(world || *error.message);
        for (int tick = 0; world && tick < 30; tick++) {
            play_tick(world, field.rules, &random);
        }
        world_destroy(world);
    }
    assert_true(refused > tries / 10 && refused < tries * 9 / 10);
    array_free(&bytes);
    array_free(&whole);
    field_destroy(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_goes_on_alike_however_often_it_is_stored),
        cmocka_unit_test(a_search_under_way_is_taken_up_where_it_was),
        cmocka_unit_test(a_world_does_not_grow_as_walls_come_and_go),
        cmocka_unit_test(a_search_with_other_stints_still_finds_its_way),
        cmocka_unit_test(a_damaged_archive_is_refused_or_gives_a_world_that_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
