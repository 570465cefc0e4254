// Whole matches on the shipped maps.
#include "tests/ai/arena.h"
#include "tests/support/test.h"

typedef struct Outcome {
    TeamId winner;
    uint64_t hash;
} Outcome;

static Outcome play(ArenaDef def) {
    Arena *arena = arena_create(&def);
    arena_play(arena, 3600);
    assert_no_script_failed(arena);
    Outcome outcome = {world_winner(arena->world), world_hash(arena->world)};
    assert_that(outcome.winner != TEAM_NONE, "no winner on %s with seed %d", def.map,
                (int)def.seed);
    arena_destroy(arena);
    return outcome;
}

TEST(either_seat_can_win_and_a_match_repeats) {
    static const char *const maps[] = {"duel", "crossroads"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        ArenaDef def = {maps[i], {"balanced", "balanced"}, .seed = 1};
        Outcome first = play(def);
        assert_int_equal(play(def).hash, first.hash);
        bool both_won = false;
        for (def.seed = 2; def.seed <= 3 || (!both_won && def.seed <= 16); def.seed++) {
            both_won |= play(def).winner != first.winner;
        }
        assert_true(both_won);
    }
}

TEST(a_higher_level_beats_a_lower) {
    assert_int_equal(play((ArenaDef){"duel", {"balanced:easy", "balanced"}, .seed = 1}).winner, 1);
    int hard_wins = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        hard_wins += play((ArenaDef){"duel", {"balanced", "balanced:hard"}, .seed = seed}).winner;
    }
    assert_true(hard_wins >= 2);
}

TEST(teams_play_to_a_winner) {
    play((ArenaDef){"crossroads",
                    {"balanced:hard", "balanced:hard", "balanced", "balanced:easy"},
                    {1, 1, 2, 2},
                    .seed = 1});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_seat_can_win_and_a_match_repeats),
        cmocka_unit_test(a_higher_level_beats_a_lower),
        cmocka_unit_test(teams_play_to_a_winner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
