// salient-tool tournament, and its ratings.
#include "server/tournament/standings.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static const char OPPONENTS[] = TEST_SOURCE_DIR "/data/ai/sparring/idle.lua,rusher:easy";

TEST(ratings_give_the_odds_whatever_the_order) {
    char *names[] = {(char[]){"weak"}, (char[]){"strong"}, (char[]){"map"}};
    LeagueDef league = {.entrants = {names, 2, 2}, .maps = {names + 2, 1, 1}, .rounds = 550};
    DuelArray duels = league_draw(&league);
    assert_int_equal(duels.count, 1100);
    for (uint32_t i = 0; i < duels.count; i++) {
        Duel *duel = &duels.items[i];
        duel->winner = (duel->entrants[1] == 1) == (i >= 100);
    }
    PlacingArray table = standings_rank(&league, &duels);
    assert_true(table.items[0].entrant == 1 && table.items[0].won == 1000);
    assert_in_range((int)(table.items[0].rating - table.items[1].rating), 397, 401);
    array_free(&table);
    array_free(&duels);
}

static char *play_league(Scratch *scratch, const char *jobs) {
    const char *result = scratch_path(scratch, "result.json");
    Process tool = process_start(ARGUMENTS(
        TOOL, "tournament", "--ai", scratch_path(scratch, "quitter.lua"), "--against", OPPONENTS,
        "--map", "duel", "--map", "random", "--until", "20", "--jobs", jobs, "--result", result));
    assert_that(process_finish(&tool, 100) == 0, "%s", process_errors(&tool));
    assert_contains(process_errors(&tool), "[8/8, ");
    assert_contains(process_errors(&tool), "quitter.lua:1: oops");
    assert_contains(process_output(&tool), " 3  quitter.lua");
    assert_contains(process_output(&tool), "8 duels, 4 decided, 0 of those by the first seat");
    assert_contains(process_output(&tool), "Script errors: 4");
    process_free(&tool);
    ByteArray json = read_whole(result);
    return (char *)json.items;
}

TEST(a_league_swaps_seats_and_is_the_same_on_any_number_of_threads) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "quitter.lua",
                  "return { think = function(game) assert(game.player == 1, 'oops') "
                  "game.resign() end }");
    char *alone = play_league(&scratch, "1");
    char *together = play_league(&scratch, "3");
    assert_string_equal(alone, together);
    assert_contains(alone, "\"won\": 0, \"lost\": 4, \"drawn\": 4, \"errors\": 4}");
    assert_contains(alone, "\"map\": \"random\", \"seed\": 3, \"winner\": 2");
    free(alone);
    free(together);
    scratch_destroy(&scratch);
}

static void assert_refused(const char *option, const char *value, int code, const char *message) {
    Process tool = process_start(ARGUMENTS(TOOL, "tournament", option, value));
    assert_int_equal(process_finish(&tool, 100), code);
    assert_contains(process_errors(&tool), message);
    process_free(&tool);
}

TEST(faults_are_found_before_any_duel) {
    assert_refused("--ai", "balanced", 1, "from 2 to 64 AIs");
    assert_refused("--against", "nobody", 1, "no AI called \"nobody\"");
    assert_refused("--map", "nowhere", 1, "nowhere");
    assert_refused("--map", TEST_SOURCE_DIR "/docs", 1, "has no .map or .tmx file");
    assert_refused("--result", "/nowhere/result.json", 1, "/nowhere");
    assert_refused("--teams", "1,2", 2, "takes no --teams");
    assert_refused("--jobs", "0", 2, "--jobs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratings_give_the_odds_whatever_the_order),
        cmocka_unit_test(a_league_swaps_seats_and_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(faults_are_found_before_any_duel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
