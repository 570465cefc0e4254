#include <malloc.h>

#include "client/session/outlook.h"
#include "tests/client/sample.h"

static View *view_of(const Sample *sample) {
    View *view = view_create(
        &(ViewDef){sample->rules, sample->map, lobby_lineup(&sample->known->lobby), 0, ME, NULL});
    view_apply(view, &sample->known->observation);
    return view;
}

TEST(a_probe_finds_the_nearest_of_ten_thousand_and_checks_a_site) {
    Sample sample = sample_create();
    for (int i = 0; i < 10000; i++) {
        sample_add(&sample, ME, "tank", at(50 + i % 100 * 2, 50 + i / 100 * 2));
    }
    ThingId factory = sample_add(&sample, ENEMY, "factory", at(20, 20));
    View *view = view_of(&sample);
    Outlook *outlook = outlook_create(view);

    Sounding crowd = outlook_probe(outlook, (Probe){at(70, 52), 40 * METRE, .placing = TYPE_NONE});
    assert_int_equal(crowd.count, MAX_FOUND);
    assert_int_equal(crowd.near[0], 111);

    TypeId extractor = rules_find_type(sample.rules, "extractor");
    Sounding taken = outlook_probe(
        outlook, (Probe){at(23, 20), 0, .placing = rules_find_type(sample.rules, "wall")});
    assert_int_equal(taken.near[0], factory);
    assert_int_equal(taken.refusal, REFUSAL_BLOCKED);
    assert_int_equal(outlook_probe(outlook, (Probe){at(100, 10), 0, .placing = extractor}).refusal,
                     REFUSAL_NEEDS_DEPOSIT);
    Sounding close = outlook_probe(outlook, (Probe){at(61, 59), 0, .placing = extractor});
    assert_true(close.refusal == REFUSAL_NONE && vec2_equal(close.site, at(60, 60)));
    outlook_destroy(outlook);
    view_destroy(view);
    sample_destroy(&sample);
}

TEST(queued_orders_are_previewed_round_what_is_known) {
    Sample sample = sample_create();
    ThingId tank = sample_add(&sample, ME, "tank", at(10, 50));
    sample_add(&sample, ENEMY, "factory", at(30, 50));
    View *view = view_of(&sample);
    Order orders[] = {{ORDER_MOVE, .point = at(50, 50)}, {ORDER_ATTACK_MOVE, .point = at(50, 90)}};
    view_set_orders(view, tank, orders, COUNT_OF(orders));
    Outlook *outlook = outlook_create(view);
    outlook_watch(outlook, &(Watch){1, {tank}, .debugging = true});
    assert_true(outlook_step(outlook));
    outlook_report(outlook, sample.known);

    const Routes *routes = &sample.known->routes;
    assert_int_equal(routes->legs.count, 2);
    Leg first = routes->legs.items[0];
    Leg second = routes->legs.items[1];
    assert_true(first.leading && first.count > 2 && !second.leading && second.count == 2);
    for (uint32_t i = 1; i < routes->corners.count; i++) {
        assert_true(ground_line_is_clear(view_ground(view), 2, routes->corners.items[i - 1],
                                         routes->corners.items[i]));
    }
    assert_true(vec2_equal(array_last(&routes->corners), at(50, 90)));
    assert_true(routes->trace.probes.count > 0);
    assert_int_equal(sample.known->edges.count, 1);
    outlook_destroy(outlook);
    view_destroy(view);
    sample_destroy(&sample);
}

TEST(the_fog_lifts_round_the_team_and_follows_it) {
    Sample sample = sample_create();
    ThingId scout = sample_add(&sample, ALLY, "scout", at(20, 20));
    sample_add(&sample, ENEMY, "scout", at(200, 200));
    sample_add(&sample, ME, "factory", at(200, 20));
    array_last(&sample.known->observation.things).flags = 0;
    View *view = view_of(&sample);
    Outlook *outlook = outlook_create(view);
    const SightMask *fog = &sample.known->fog;
    outlook_report(outlook, sample.known);
    assert_true(sight_mask_sees(fog, at(50, 20)) && !sight_mask_sees(fog, at(200, 200)));
    assert_true(sight_mask_sees(fog, at(200, 20)) && !sight_mask_sees(fog, at(200, 40)));

    Thing moved = *view_thing(view, scout);
    moved.position = at(20, 200);
    view_put(view, &moved);
    for (int i = 0; i < TICKS_PER_SECOND / 4; i++) {
        outlook_step(outlook);
    }
    outlook_report(outlook, sample.known);
    assert_true(sight_mask_sees(fog, at(50, 200)) && !sight_mask_sees(fog, at(50, 20)));
    outlook_destroy(outlook);
    view_destroy(view);
    sample_destroy(&sample);
}

TEST(a_snapshot_takes_the_fog_of_a_larger_map_in_the_next_match) {
    Sample sample = sample_create();
    sample_add(&sample, ME, "scout", at(20, 20));
    for (int32_t side = 128; side <= 1024; side *= 2) {
        map_destroy(sample.map);
        sample.map = map_create("next", side, side);
        View *view = view_of(&sample);
        Outlook *outlook = outlook_create(view);
        outlook_report(outlook, sample.known);
        const SightMask *fog = &sample.known->fog;
        assert_true(malloc_usable_size(fog->words) >= sizeof(uint64_t) * fog->stride * fog->height);
        assert_true(sight_mask_sees(fog, at(20, 20)));
        assert_false(sight_mask_sees(fog, at(side - 1, side - 1)));
        outlook_destroy(outlook);
        view_destroy(view);
    }
    sample_destroy(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_probe_finds_the_nearest_of_ten_thousand_and_checks_a_site),
        cmocka_unit_test(queued_orders_are_previewed_round_what_is_known),
        cmocka_unit_test(the_fog_lifts_round_the_team_and_follows_it),
        cmocka_unit_test(a_snapshot_takes_the_fog_of_a_larger_map_in_the_next_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
