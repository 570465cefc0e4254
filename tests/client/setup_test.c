#include "client/screens/setup.h"
#include "tests/support/test.h"

static Setup prepare(const char *map) {
    Error error;
    Content *content = content_create(NULL, 0, &error);
    assert_that(content, "%s", error.message);
    Setup setup = {0};
    setup_prepare(&setup, content);
    content_destroy(content);
    for (setup.map = 0; strcmp(setup.maps.items[setup.map].name, map) != 0; setup.map++) {
        assert_true(setup.map + 1 < setup.maps.count);
    }
    return setup;
}

TEST(an_empty_row_takes_no_seat_and_the_others_keep_their_teams) {
    Setup setup = prepare("crossroads");
    uint32_t balanced = setup.rows[2].occupant;
    setup.rows[1] = (SetupRow){balanced, LEVEL_HARD, 5, 1, 1};
    setup.rows[2].occupant = OCCUPANT_NOBODY;
    setup.rows[3] = (SetupRow){balanced, LEVEL_EASY, 0, 3, 3};
    assert_null(setup_problem(&setup));
    SessionDef plan = {0};
    setup_apply(&setup, &plan);
    assert_true(plan.people == 1 && !plan.observe && plan.match.team_count == 3);
    assert_memory_equal(plan.match.teams, "\0\5\0", 3);
    assert_string_equal(plan.match.ai, "balanced:hard,balanced:easy");
    assert_int_equal(setup_seat_of(&setup, 3), 2);
    setup_free(&setup);
}

TEST(a_match_needs_two_teams_on_the_map_but_not_the_player) {
    Setup setup = prepare("duel");
    setup.rows[1].team = 0;
    assert_non_null(setup_problem(&setup));
    setup.rows[0] = (SetupRow){setup.rows[1].occupant, LEVEL_EASY, 1, 0, 0};
    assert_null(setup_problem(&setup));
    SessionDef plan = {0};
    setup_apply(&setup, &plan);
    assert_true(plan.observe && plan.people == 0);
    assert_string_equal(plan.match.ai, "balanced:easy,balanced:normal");
    setup_free(&setup);
}

TEST(colours_and_starts_are_exchanged_and_go_with_their_seats) {
    Setup setup = prepare("crossroads");
    setup_choose_colour(&setup, 0, 2);
    setup_choose_start(&setup, 0, 3);
    setup.rows[1].occupant = OCCUPANT_NOBODY;
    setup_take_sides(&setup, SIDES_TWO);
    SessionDef plan = {0};
    setup_apply(&setup, &plan);
    assert_memory_equal(plan.match.colours, "\2\0\3", 3);
    assert_memory_equal(plan.match.starts, "\3\2\0", 3);
    assert_memory_equal(plan.match.teams, "\0\0\1", 3);

    setup.maps.items[setup.map].players = 2;
    setup_fit_to_map(&setup);
    assert_true(setup.rows[0].start == 0 && setup.rows[1].start == 1);
    setup_free(&setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_and_starts_are_exchanged_and_go_with_their_seats),
        cmocka_unit_test(an_empty_row_takes_no_seat_and_the_others_keep_their_teams),
        cmocka_unit_test(a_match_needs_two_teams_on_the_map_but_not_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
