#include "shared/base/macros.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static const char MAP[] = "type octile\nheight 4\nwidth 7\nmap\n"
                          "..@..@.\n"
                          "..@..@.\n"
                          ".....@.\n"
                          ".....@.\n";

static Process run(const char *queries, int expected_code) {
    Scratch scratch = scratch_create();
    const char *map = scratch_write(&scratch, "yard.map", MAP);
    Process tool =
        process_start(ARGUMENTS(TOOL, "path", map, scratch_write(&scratch, "yard.scen", queries)));
    assert_int_equal(process_finish(&tool, 60), expected_code);
    scratch_destroy(&scratch);
    return tool;
}

TEST(each_query_gets_a_line) {
    Process tool = run("version 1\n"
                       "0\tyard.map\t7\t4\t0\t3\t4\t3\t4\n"
                       "1\tyard.map\t7\t4\t1\t0\t3\t0\t6\n"
                       "0\tyard.map\t7\t4\t0\t0\t0\t0\t0\n"
                       "0\tyard.map\t7\t4\t0\t0\t6\t0\t0\n"
                       "0\tyard.map\t7\t4\t0\t0\t2\t0\t0\n"
                       "0\tyard.map\t7\t4\t2\t0\t0\t0\t0\n",
                       0);
    assert_string_equal(
        process_output(&tool),
        "{\"points\": [[0.5, 3.5], [4.5, 3.5]]}\n"
        "{\"points\": [[1.5, 0.5], [1.6875, 2.3125], [3.3125, 2.3125], [3.5, 0.5]]}\n"
        "{\"points\": [[0.5, 0.5], [0.5, 0.5]]}\n"
        "{\"points\": null}\n"
        "{\"points\": null}\n"
        "{\"points\": null}\n");
    assert_contains(process_errors(&tool), "0 of 6 queries (0.0%) needed the complete search");
    process_free(&tool);
}

TEST(old_and_untidy_files_are_read) {
    Process tool =
        run("\xEF\xBB\xBFversion 1.0\r\n\r\n 0 maps/back yard.map 7 4 0 3  4 3 4.00 \r\n\n", 0);
    assert_string_equal(process_output(&tool), "{\"points\": [[0.5, 3.5], [4.5, 3.5]]}\n");
    process_free(&tool);
}

TEST(a_bad_file_gives_its_line_and_cause_and_no_routes) {
    const char *const cases[][2] = {
        {"", "yard.scen: the file is empty"},
        {"0 m 7 4 0 0 1 1 1\n", "yard.scen:1: a .scen file starts with \"version 1\""},
        {"version 2\n", "yard.scen:1: version 2 is not known"},
        {"version 1\n0 m 7 4 0 0 1 1 1\n\n0 m 7 4 0\n", "yard.scen:4: a query has 9 fields"},
        {"version 1\n0 m 7 4 0 1x 1 1 1\n",
         "yard.scen:2: the start y \"1x\" is not a whole number"},
        {"version 1\n0 m 7 4 0 0 1 1 1,5\n", "the best length \"1,5\" is not a number"},
        {"version 1\n0 m 7 4 -1 0 1 1 1\n",
         "the start (-1, 0) is outside the map, which is 7 by 4"},
        {"version 1\n0 m 7 4 0 0 1 4294967296 1\n", "the goal (1, 4294967296) is outside the map"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Process tool = run(cases[i][0], 1);
        assert_contains(process_errors(&tool), cases[i][1]);
        assert_string_equal(process_output(&tool), "");
        process_free(&tool);
    }
}

static void expect(const char *const *arguments, int code, const char *text) {
    Process tool = process_start(arguments);
    assert_int_equal(process_finish(&tool, 60), code);
    assert_contains(code == 0 ? process_output(&tool) : process_errors(&tool), text);
    process_free(&tool);
}

TEST(bad_usage_and_missing_files_are_explained) {
    expect(ARGUMENTS(TOOL, "path", "--help"), 0, "path MAP SCEN");
    expect(ARGUMENTS(TOOL, "path", "duel"), 2, "a map and a .scen file are needed");
    expect(ARGUMENTS(TOOL, "path", "duel", "a.scen", "more"), 2, "unexpected argument \"more\"");
    expect(ARGUMENTS(TOOL, "path", "missing.map", "a.scen"), 1, "missing.map");
    expect(ARGUMENTS(TOOL, "path", "duel", "missing.scen"), 1, "missing.scen");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_query_gets_a_line),
        cmocka_unit_test(old_and_untidy_files_are_read),
        cmocka_unit_test(a_bad_file_gives_its_line_and_cause_and_no_routes),
        cmocka_unit_test(bad_usage_and_missing_files_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
