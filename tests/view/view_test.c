#include "shared/base/random.h"
#include "shared/view/placement.h"
#include "shared/view/sight.h"
#include "shared/view/view.h"
#include "tests/sim/field.h"

static void assert_same(const Observation *a, const Observation *b) {
    assert_int_equal(a->things.count, b->things.count);
    assert_int_equal(a->orders.count, b->orders.count);
    for (uint32_t i = 0; i < a->things.count; i++) {
        const Thing *thing = &a->things.items[i];
        const Thing *twin = observation_find(b, thing->id);
        assert_that(twin && vec2_equal(thing->position, twin->position), "thing %u differs", i);
        assert_int_equal(thing->order_count, twin->order_count);
        for (uint32_t j = 0; j < thing->order_count; j++) {
            assert_int_equal(observation_orders(a, thing)[j].point.x,
                             observation_orders(b, twin)[j].point.x);
        }
    }
}

static void assert_indexed(View *view, const Observation *seen) {
    IndexArray found = {0};
    spatial_within(view_spatial(view), &(SpatialQuery){.radius = 1000 * METRE}, &found);
    uint32_t standing = 0;
    for (uint32_t i = 0; i < seen->things.count; i++) {
        const Thing *thing = &seen->things.items[i];
        if (thing->flags & THING_WRECK) {
            continue;
        }
        standing++;
        assert_int_equal(
            spatial_nearest(view_spatial(view), &(SpatialQuery){.centre = thing->position}),
            handle_index(thing->id));
    }
    assert_int_equal(found.count, standing);
    array_free(&found);
}

TEST(a_view_its_index_and_its_ground_follow_a_battle) {
    Field field = field_create(200, 64);
    ThingIdArray ours = field_spawn_block(&field, 0, "tank", 20, 4, at(10, 20), 3);
    ThingIdArray theirs = field_spawn_block(&field, 1, "raider", 10, 2, at(120, 20), 3);
    field_spawn(&field, 1, "extractor", at(150, 30));
    field_order_all(&field, &ours, (Order){.kind = ORDER_ATTACK_MOVE, .point = at(190, 32)});
    View *view = view_create(&(ViewDef){field.rules, field.map, field.def.lineup, 0, 0, NULL});
    Observation seen = {0};
    Observation copy = {0};
    int changes = 0;
    for (int second = 0; second < 60; second++) {
        field_run(&field, 1);
        world_observe(field.world, 0, &seen);
        view_apply(view, &seen);
        view_snapshot(view, &copy);
        assert_same(&seen, &copy);
        assert_indexed(view, &seen);
        changes += ground_is_blocked(view_ground(view), 150, 30) != changes % 2;
    }
    assert_int_equal(changes, 2); // the extractor was found, and then destroyed
    observation_free(&seen);
    observation_free(&copy);
    view_destroy(view);
    array_free(&ours);
    array_free(&theirs);
    field_destroy(&field);
}

TEST(sight_is_a_union_of_discs_to_within_a_cell) {
    enum {
        VIEWERS = 3,
        SLACK = 4 * METRE
    };
    Random random = {5};
    Map *map = map_create("wide", 701, 203);
    Sight *sight = sight_create(map);
    SightMask mask = {0};
    for (int round = 0; round < 12; round++) {
        Vec2 centres[VIEWERS];
        Fixed ranges[VIEWERS];
        for (int i = 0; i < VIEWERS; i++) {
            centres[i].x = round == i ? 701 * METRE - 1 : random_between(&random, 0, 700 * METRE);
            centres[i].y =
                round == i ? i % 2 * (203 * METRE - 1) : random_between(&random, 0, 202 * METRE);
            ranges[i] =
                round == i ? RULES_MAX_SIGHT : random_between(&random, 0, RULES_MAX_SIGHT >> i);
            sight_add(sight, centres[i], ranges[i]);
        }
        sight_finish(sight, &mask);
        for (int32_t cell = 0; cell < 701 * 203; cell += 3) {
            Vec2 point = vec2_cell_centre(cell % 701, cell / 701);
            Fixed depth = INT32_MIN;
            for (int i = 0; i < VIEWERS; i++) {
                depth = MAX(depth, ranges[i] - vec2_distance(point, centres[i]));
            }
            assert_true(abs(depth) <= SLACK || sight_mask_sees(&mask, point) == (depth > 0));
        }
    }
    assert_false(sight_mask_sees(&mask, at(-1, 5)) || sight_mask_sees(&mask, at(5, 900)));
    sight_mask_free(&mask);
    sight_destroy(sight);
    map_destroy(map);
}

TEST(a_site_has_its_edges_on_whole_metres) {
    Field field = field_create(64, 64);
    const ThingType *turret = rules_type(field.rules, field_type(&field, "turret"));
    const ThingType *wall = rules_type(field.rules, field_type(&field, "wall"));
    assert_true(vec2_equal(placement_snap(field.map, turret, at(10.1, 20.9)), at(10.5, 20.5)));
    assert_true(vec2_equal(placement_snap(field.map, wall, at(10.1, 20.9)), at(10, 21)));
    field_destroy(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_its_index_and_its_ground_follow_a_battle),
        cmocka_unit_test(sight_is_a_union_of_discs_to_within_a_cell),
        cmocka_unit_test(a_site_has_its_edges_on_whole_metres),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
