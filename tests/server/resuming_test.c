// A match that is saved and loaded again and again, at any moment, stays the same as one that never
// stopped: with its AIs, its reflexes and its scenario. SALIENT_SEEDS asks for more matches.
#include "shared/base/random.h"
#include "shared/base/text.h"
#include "tests/server/bout.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define PLAYER(name) TEST_SOURCE_DIR "/tests/missions/players/" name ".lua"

static uint64_t count_seeds(void) {
    int64_t seeds = 1;
    const char *more = getenv("SALIENT_SEEDS");
    assert_true(!more || text_to_integer(more, &seeds));
    return (uint64_t)seeds;
}

static void assert_same_bulletins(const Bout *a, const Bout *b) {
    const Bulletin *one = scenario_bulletin(a->plan->scenario, 0);
    const Bulletin *other = scenario_bulletin(b->plan->scenario, 0);
    assert_int_equal(one->dispatched, other->dispatched);
    assert_int_equal(one->marker_count, other->marker_count);
    assert_int_equal(one->goal_count, other->goal_count);
    for (uint8_t i = 0; i < one->goal_count; i++) {
        assert_string_equal(one->goals[i].text, other->goals[i].text);
        assert_int_equal(one->goals[i].outcome, other->goals[i].outcome);
        assert_int_equal(one->goals[i].done, other->goals[i].done);
    }
}

// Gives the result. The stops are a minute apart on average, and every third comes at once.
static MatchResult play_twice(MatchOptions options, uint64_t seed, Tick length) {
    options.seeded = true;
    options.seed = seed;
    Scratch scratch = scratch_create();
    SaveOrder order = {.path = (char *)scratch_path(&scratch, "twin.save")};
    Bout steady = bout_start(&options), twin = bout_start(&options);
    Random random = {seed};
    for (Tick tick = 0, stops = 0; tick < length && !match_is_over(steady.match); stops++) {
        bout_save(&twin, &order);
        bout_free(&twin);
        twin = bout_start(&(MatchOptions){.load = order.path, .index = stops % 2});
        tick += random_between(&random, 0, stops % 3 == 2 ? 3 : 3 * TICKS_PER_MINUTE);
        bout_play(&steady, tick);
        bout_play(&twin, tick);
        assert_that(world_hash(match_world(steady.match)) == world_hash(match_world(twin.match)),
                    "with seed %d, they have parted by tick %u", (int)seed, tick);
        if (options.scenario) {
            assert_same_bulletins(&steady, &twin);
        }
    }
    MatchResult expected = bout_finish(&steady), result = bout_finish(&twin);
    assert_int_equal(result.winner, expected.winner);
    assert_int_equal(result.history.count, expected.history.count);
    assert_memory_equal(result.history.samples, expected.history.samples,
                        expected.history.count * sizeof(HistorySample));
    scratch_destroy(&scratch);
    return result;
}

TEST(ais_carry_on_with_their_plans) {
    static const MatchOptions MATCHES[] = {
        {.map = "duel", .ai = "balanced:hard,rusher"},
        {.map = "random",
         .ai = "expander:easy,turtle:hard",
         .objective.kind = OBJECTIVE_ASSASSINATION},
        {.map = "crossroads",
         .ai = "rusher:hard,turtle,expander,balanced",
         .team_count = 4,
         .teams = {0, 1, 1, 0}},
    };
    for (uint64_t i = 0; i < count_seeds() * COUNT_OF(MATCHES); i++) {
        Tick length = (i < COUNT_OF(MATCHES) ? 6 : 16) * TICKS_PER_MINUTE;
        MatchResult result = play_twice(MATCHES[i % COUNT_OF(MATCHES)], i + 1, length);
        assert_true(result.players[0].built > 10);
        assert_true(result.players[0].lost + result.players[1].lost > 0);
    }
}

TEST(missions_carry_on_to_their_end) {
    static const MatchOptions MISSIONS[] = {
        {.scenario = "tutorial", .ai = PLAYER("tutorial")},
        {.scenario = "assassination", .ai = PLAYER("assassination")},
        {.scenario = "holdout:hard", .ai = PLAYER("holdout")},
        {.scenario = "salient:easy", .ai = PLAYER("salient")},
    };
    for (uint64_t i = 0; i < count_seeds() * COUNT_OF(MISSIONS); i++) {
        assert_true(
            play_twice(MISSIONS[i % COUNT_OF(MISSIONS)], i + 1, 30 * TICKS_PER_MINUTE).decided);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ais_carry_on_with_their_plans),
        cmocka_unit_test(missions_carry_on_to_their_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
