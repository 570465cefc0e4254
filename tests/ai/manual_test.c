// Plays the examples of the manual with the real program.
#include "shared/base/text.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// Saves the example whose first line names it, and gives its path.
static const char *save_example(Scratch *scratch, const char *page, const char *name) {
    ByteArray manual = read_whole(page);
    char *first_line = text_format("-- %s\n", name);
    char *example = strstr((char *)manual.items, first_line);
    char *end = example ? strstr(example, "```") : NULL;
    assert_that(end, "the manual has no %s", name);
    *end = '\0';
    const char *path = scratch_write(scratch, name, example);
    free(first_line);
    array_free(&manual);
    return path;
}

static Process play(const char *const *arguments) {
    Process match = process_start(arguments);
    assert_that(process_finish(&match, 200) == 0, "%s", process_errors(&match));
    return match;
}

static void assert_beats_an_idle_seat(const char *name) {
    Scratch scratch = scratch_create();
    char *seats =
        text_format("%s,%s", save_example(&scratch, TEST_SOURCE_DIR "/docs/ai.md", name),
                    scratch_write(&scratch, "idle.lua", "return { think = function() end }"));
    Process match = play(
        ARGUMENTS(TOOL, "match", "--map", "duel", "--ai", seats, "--seed", "1", "--until", "900"));
    assert_contains(process_output(&match), "\"winner\": 1");
    assert_string_equal(process_errors(&match), "");
    process_free(&match);
    free(seats);
    scratch_destroy(&scratch);
}

TEST(the_personalities_win) {
    assert_beats_an_idle_seat("tanks.lua");
    assert_beats_an_idle_seat("daring.lua");
}

TEST(the_idea_hears_of_a_loss) {
    Scratch scratch = scratch_create();
    char *seats = text_format(
        "%s,rusher:hard", save_example(&scratch, TEST_SOURCE_DIR "/docs/ai.md", "vengeful.lua"));
    Process match = play(ARGUMENTS(TOOL, "match", "--ai", seats, "--until", "420"));
    assert_contains(process_output(&match), "you will pay for that");
    assert_string_equal(process_errors(&match), "");
    process_free(&match);
    free(seats);
    scratch_destroy(&scratch);
}

TEST(the_scenario_prints_and_ends) {
    Scratch scratch = scratch_create();
    Process match =
        play(ARGUMENTS(TOOL, "match", "--scenario",
                       save_example(&scratch, TEST_SOURCE_DIR "/docs/scripting.md", "ambush.lua")));
    assert_contains(process_output(&match), "caught after\t");
    assert_contains(process_output(&match), "\"winner\": 2");
    process_free(&match);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_personalities_win),
        cmocka_unit_test(the_idea_hears_of_a_loss),
        cmocka_unit_test(the_scenario_prints_and_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
