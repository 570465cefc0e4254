#include "tests/sim/field.h"

// Three bases, far out of each other's sight.
static Field open_match(ObjectiveKind kind, Tick seconds, Lineup lineup) {
    Field field = field_create(400, 100);
    for (int i = 0; i < 3; i++) {
        array_push(&field.map->starts, at(40 + 160 * i, 50));
    }
    field.def.empty = false;
    field.def.lineup = lineup;
    field.def.objective = (Objective){kind, seconds * TICKS_PER_SECOND};
    field_world(&field);
    return field;
}

static const Lineup ALONE = {3, {0, 1, 2}};

static Account account(const Field *field, TeamId viewer, PlayerId player) {
    return world_standing(field->world, viewer).accounts[player];
}

static void destroy_first(Field *field, PlayerId player, const char *type) {
    ThingIdArray things = {0};
    director_things(field->world, player, field_type(field, type), &things);
    director_destroy(field->world, things.items, 1);
    array_free(&things);
}

static void assert_outcomes(Field *field, Outcome first, Outcome second, Outcome third) {
    field_run(field, 1);
    assert_int_equal(account(field, 0, 0).outcome, first);
    assert_int_equal(account(field, 0, 1).outcome, second);
    assert_int_equal(account(field, 0, 2).outcome, third);
    assert_int_equal(world_is_over(field->world), first != OUTCOME_UNDER_WAY &&
                                                      second != OUTCOME_UNDER_WAY &&
                                                      third != OUTCOME_UNDER_WAY);
}

TEST(conquest_outlives_a_headquarters_and_is_drawn_at_its_limit) {
    Field field = open_match(OBJECTIVE_CONQUEST, 5, ALONE);
    destroy_first(&field, 0, "headquarters");
    world_resign(field.world, 2);
    assert_outcomes(&field, OUTCOME_UNDER_WAY, OUTCOME_UNDER_WAY, OUTCOME_LOST);
    field_run(&field, 3.5);
    assert_outcomes(&field, OUTCOME_DRAWN, OUTCOME_DRAWN, OUTCOME_LOST);
    assert_int_equal(world_tick(field.world), 5 * TICKS_PER_SECOND);
    field_destroy(&field);
}

TEST(an_assassination_takes_a_player_out_but_not_their_ally) {
    Field field = open_match(OBJECTIVE_ASSASSINATION, 0, (Lineup){3, {0, 1, 1}});
    field_spawn(&field, 1, "headquarters", at(200, 20)); // a second one is no heir
    destroy_first(&field, 1, "headquarters");
    assert_outcomes(&field, OUTCOME_UNDER_WAY, OUTCOME_UNDER_WAY, OUTCOME_UNDER_WAY);
    assert_true(account(&field, 0, 1).defeated && field_count(&field, 1, NULL) == 0);
    destroy_first(&field, 2, "headquarters");
    assert_outcomes(&field, OUTCOME_WON, OUTCOME_LOST, OUTCOME_LOST);
    field_destroy(&field);
}

TEST(the_last_two_to_fall_together_draw) {
    Field field = open_match(OBJECTIVE_ASSASSINATION, 0, ALONE);
    destroy_first(&field, 2, "headquarters");
    field_run(&field, 1);
    destroy_first(&field, 0, "headquarters");
    destroy_first(&field, 1, "headquarters");
    assert_outcomes(&field, OUTCOME_DRAWN, OUTCOME_DRAWN, OUTCOME_LOST);
    field_destroy(&field);
}

TEST(the_lowest_team_wins_by_holding_out) {
    Field field = open_match(OBJECTIVE_HOLD_OUT, 3, (Lineup){3, {2, 0, 0}});
    destroy_first(&field, 0, "headquarters"); // an attacker has no subject
    destroy_first(&field, 1, "headquarters");
    assert_outcomes(&field, OUTCOME_UNDER_WAY, OUTCOME_UNDER_WAY, OUTCOME_UNDER_WAY);
    assert_true(!account(&field, 0, 0).defeated && account(&field, 0, 1).defeated);
    field_run(&field, 1.5);
    assert_outcomes(&field, OUTCOME_LOST, OUTCOME_WON, OUTCOME_WON);
    field_destroy(&field);
}

TEST(the_clock_stops_when_the_defenders_fall) {
    Field field = open_match(OBJECTIVE_HOLD_OUT, 3, ALONE);
    destroy_first(&field, 0, "headquarters");
    field_run(&field, 5);
    assert_outcomes(&field, OUTCOME_LOST, OUTCOME_UNDER_WAY, OUTCOME_UNDER_WAY);
    assert_int_equal(world_standing(field.world, 1).objective.limit, 0);
    field_destroy(&field);
}

TEST(a_subject_is_marked_only_once_it_is_seen) {
    Field field = open_match(OBJECTIVE_ASSASSINATION, 0, ALONE);
    field_run(&field, 1);
    assert_true(account(&field, 0, 0).subject && !account(&field, 0, 1).subject);

    ThingId scout = field_spawn(&field, 0, "scout", at(170, 50));
    field_run(&field, 1);
    director_destroy(field.world, &scout, 1);
    field_run(&field, 1);
    Observation seen = {0};
    world_observe(field.world, 0, &seen);
    const Thing *subject = observation_find(&seen, seen.standing.accounts[1].subject);
    assert_true(subject && subject->player == 1 && subject->flags & THING_REMEMBERED);
    assert_int_equal(subject->type, field_type(&field, "headquarters"));
    assert_int_equal(seen.standing.accounts[2].subject, 0);
    observation_free(&seen);
    field_destroy(&field);
}

TEST(a_mark_does_not_tell_of_a_death_under_the_fog) {
    Field field = field_create(200, 100);
    ThingId lab = field_spawn(&field, 1, "lab", at(100, 50));
    ThingId scout = field_spawn(&field, 0, "scout", at(70, 50));
    director_set_subject(field.world, lab);
    field_run(&field, 1);
    ThingId marked = account(&field, 0, 1).subject;
    director_destroy(field.world, &scout, 1);
    field_run(&field, 1);
    director_destroy(field.world, &lab, 1);
    field_run(&field, 1);
    assert_true(marked && account(&field, 0, 1).subject == marked);
    assert_int_equal(account(&field, 1, 1).subject, 0);
    field_destroy(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conquest_outlives_a_headquarters_and_is_drawn_at_its_limit),
        cmocka_unit_test(an_assassination_takes_a_player_out_but_not_their_ally),
        cmocka_unit_test(the_last_two_to_fall_together_draw),
        cmocka_unit_test(the_lowest_team_wins_by_holding_out),
        cmocka_unit_test(the_clock_stops_when_the_defenders_fall),
        cmocka_unit_test(a_subject_is_marked_only_once_it_is_seen),
        cmocka_unit_test(a_mark_does_not_tell_of_a_death_under_the_fog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
