#include "client/session/charter.h"
#include "tests/client/sample.h"

static View *view_of(const Sample *sample, TeamId team) {
    View *view =
        view_create(&(ViewDef){sample->rules, sample->map, lobby_lineup(&sample->known->lobby),
                               team, team == TEAM_ALL ? PLAYER_NONE : ME, NULL});
    view_apply(view, &sample->known->observation);
    return view;
}

static int64_t area_of(const Chart *chart) {
    int64_t size = 0;
    for (uint32_t i = 0; i < chart->links.count; i++) {
        const Link *link = &chart->links.items[i];
        if (link->kind == LINK_BORDER) {
            size += vec2_cross(chart->nodes.items[link->a].position,
                               chart->nodes.items[link->b].position);
        }
    }
    return size / (2 * fixed_square(METRE));
}

TEST(a_player_is_shown_their_team_and_a_spectator_all) {
    Sample sample = sample_create();
    sample_add(&sample, ME, "headquarters", at(20, 20));
    ThingId relay = sample_add(&sample, ME, "relay", at(60, 20));
    sample_add(&sample, ME, "extractor", at(100, 20));
    ThingId far = sample_add(&sample, ME, "extractor", at(100, 120));
    sample_add(&sample, ENEMY, "tank", at(100, 70));
    for (int spectating = 0; spectating < 2; spectating++) {
        View *view = view_of(&sample, spectating ? TEAM_ALL : 0);
        Charter *charter = charter_create(view);
        const Chart *chart = charter_chart(charter);
        assert_int_equal(chart->nodes.count, 4 + spectating);
        assert_int_equal(array_last(&chart->nodes).state,
                         spectating ? CHART_HOMELESS : CHART_CUT_OFF);
        assert_true(chart->weak_points.count == 1 && chart->weak_points.items[0].id == relay);
        assert_true(chart->cuts.count == 1 && chart->cuts.items[0].extractor == far);
        charter_destroy(charter);
        view_destroy(view);
    }
    sample_destroy(&sample);
}

TEST(a_crowd_is_charted_with_few_nodes_and_its_whole_area) {
    Sample sample = sample_create();
    for (int i = 0; i < 10000; i++) {
        sample_add(&sample, ME, "tank", at(50 + i % 100 * 2, 50 + i / 100 * 2));
    }
    View *view = view_of(&sample, 0);
    Charter *charter = charter_create(view);
    const Chart *chart = charter_chart(charter);
    assert_in_range(chart->nodes.count, 400, 1000);
    assert_int_equal(area_of(chart), 198 * 198);
    charter_destroy(charter);
    view_destroy(view);
    sample_destroy(&sample);
}

TEST(a_row_of_sites_carries_supply_along_itself) {
    Sample sample = sample_create();
    sample_add(&sample, ME, "headquarters", at(20, 20));
    View *view = view_of(&sample, 0);
    Charter *charter = charter_create(view);
    charter_chart(charter);
    Prospect alone = charter_prospect(charter, &(Row){.count = 1, .sites = {at(140, 20)}});
    assert_true(!alone.supplied && alone.link_count == 0 && vec2_equal(alone.nearest, at(20, 20)));

    Row row = {.count = 3, .sites = {at(60, 20), at(100, 20), at(140, 20)}};
    Prospect chain = charter_prospect(charter, &row);
    assert_true(chain.supplied && chain.link_count == 3);
    row.refusals[1] = REFUSAL_BLOCKED;
    Prospect broken = charter_prospect(charter, &row);
    assert_true(!broken.supplied && vec2_equal(broken.nearest, at(60, 20)));
    charter_destroy(charter);
    view_destroy(view);
    sample_destroy(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_is_shown_their_team_and_a_spectator_all),
        cmocka_unit_test(a_crowd_is_charted_with_few_nodes_and_its_whole_area),
        cmocka_unit_test(a_row_of_sites_carries_supply_along_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
