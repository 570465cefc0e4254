// The shipped scenarios, played with the real program by scripts that see what a player would.
#include "server/scenario/listing.h"
#include "shared/base/text.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define PLAYER(name) TEST_SOURCE_DIR "/tests/missions/players/" name ".lua"

static void assert_result(const char *scenario, const char *ai, const char *until,
                          const char *expected) {
    Process match = process_start(
        ARGUMENTS(TOOL, "match", "--scenario", scenario, "--until", until, ai ? "--ai" : NULL, ai));
    assert_that(process_finish(&match, 600) == 0, "%s", process_errors(&match));
    assert_string_equal(process_errors(&match), "");
    assert_contains(process_output(&match), expected);
    process_free(&match);
}

static void assert_won(const char *scenario, const char *ai) {
    assert_result(scenario, ai, "1000", "{\"winner\": 1");
}

TEST(the_tutorial_is_passed_in_ten_minutes_even_by_a_clumsy_pupil) {
    assert_result("tutorial", PLAYER("tutorial"), "600", "{\"winner\": 1");
    assert_result("tutorial", PLAYER("tutorial") ":easy", "600", "{\"winner\": 1");
}

TEST(the_tutorial_waits) {
    assert_result("tutorial", NULL, "1000", "{\"winner\": null, \"seconds\": 1000");
}

TEST(each_mission_is_won_by_playing) {
    assert_won("holdout", PLAYER("holdout"));
    assert_won("holdout", PLAYER("holdout") "," PLAYER("holdout"));
    assert_won("assassination", PLAYER("assassination"));
    assert_won("salient", PLAYER("salient"));
}

TEST(each_mission_is_lost_by_doing_nothing_even_on_easy) {
    static const char *const MISSIONS[] = {"holdout:easy", "assassination:easy", "salient:easy"};
    for (size_t i = 0; i < COUNT_OF(MISSIONS); i++) {
        assert_result(MISSIONS[i], NULL, "1000", "{\"winner\": 2");
    }
}

// As when he has been lured there.
TEST(the_marshal_keeps_to_his_road_from_a_halt_that_is_not_yet_due) {
    ByteArray source = read_whole(TEST_SOURCE_DIR "/data/scenarios/assassination.lua");
    char *text = text_format(
        "local spawn = require('mission').spawn\n"
        "require('mission').spawn = function(game) return spawn(game, 2, 'titan', 'halt_2') end\n"
        "local scenario = (function() %s end)()\n"
        "scenario.map = '" TEST_SOURCE_DIR "/data/scenarios/' .. scenario.map\n"
        "return scenario",
        (const char *)source.items);
    Scratch scratch = scratch_create();
    assert_result(scratch_write(&scratch, "lured.lua", text), NULL, "1000", "{\"winner\": 2");
    scratch_destroy(&scratch);
    free(text);
    array_free(&source);
}

TEST(the_big_battle_hands_over_ten_thousand_units) {
    Scratch scratch = scratch_create();
    const char *counter = scratch_write(
        &scratch, "count.lua",
        "return { think = function(game, memory)\n"
        "  if memory.counted then return end\n"
        "  memory.counted = assert(#game.units{ side = 'own', structure = false } == 10000)\n"
        "  game.order(game.units{ side = 'own', structure = true }, 'self_destruct')\n"
        "end }");
    assert_result("big_battle", counter, "20", "{\"winner\": 2");
    scratch_destroy(&scratch);
}

TEST(the_menu_lists_them_in_order) {
    static const char *const NAMES[] = {"tutorial", "holdout", "assassination", "salient",
                                        "big_battle"};
    Content *content = content_create(NULL, 0, NULL);
    ScenarioListingArray listings = scenario_list(content);
    assert_int_equal(listings.count, COUNT_OF(NAMES));
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_string_equal(listings.items[i].name, NAMES[i]);
        assert_int_equal(listings.items[i].people, i == 1 ? 2 : 1);
    }
    scenario_list_free(&listings);
    content_destroy(content);
}

static void assert_refused(const char *option, const char *value, int code, const char *cause) {
    Process match = process_start(ARGUMENTS(TOOL, "match", option, value));
    assert_int_equal(process_finish(&match, 60), code);
    assert_contains(process_errors(&match), cause);
    process_free(&match);
}

TEST(options_are_checked) {
    assert_refused("--scenario", "tutorail", 1, "did you mean \"tutorial\"");
    assert_refused("--objective", "script", 2, "--objective takes conquest");
    assert_refused("--objective", "hold_out:0", 2, "from 1 to 240 minutes");
    Process match = process_start(ARGUMENTS(TOOL, "match", "--objective", "hold_out:1"));
    assert_int_equal(process_finish(&match, 60), 0);
    assert_contains(process_output(&match), "{\"winner\": 1, \"seconds\": 60.0");
    process_free(&match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tutorial_is_passed_in_ten_minutes_even_by_a_clumsy_pupil),
        cmocka_unit_test(the_tutorial_waits),
        cmocka_unit_test(each_mission_is_won_by_playing),
        cmocka_unit_test(each_mission_is_lost_by_doing_nothing_even_on_easy),
        cmocka_unit_test(the_marshal_keeps_to_his_road_from_a_halt_that_is_not_yet_due),
        cmocka_unit_test(the_big_battle_hands_over_ten_thousand_units),
        cmocka_unit_test(the_menu_lists_them_in_order),
        cmocka_unit_test(options_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
