#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define CHECK(...) process_start(ARGUMENTS(tool, "check", __VA_ARGS__))

static const char tool[] = TEST_BIN_DIR "/salient-tool";

// Two starts, with water between them.
static const char islands[] =
    "<map width='9' height='4' tilewidth='2' tileheight='2'>"
    "<tileset firstgid='1' source='terrain.tsx'/>"
    "<layer x='4' width='1' height='4'><data encoding='csv'>5,5,5,5</data></layer>"
    "<objectgroup><object type='start' x='4' y='4'/>"
    "<object type='start' x='14' y='4'/></objectgroup></map>";

TEST(the_shipped_data_has_no_fault) {
    const char *data = TEST_SOURCE_DIR "/data";
    const char *map = TEST_SOURCE_DIR "/data/maps/duel.tmx";
    Process process = CHECK(data, map);
    int code = process_finish(&process, 60);
    assert_that(code == 0, "%s", process_errors(&process));
    assert_string_equal(process_output(&process), "No faults.\n");
    process_free(&process);
}

TEST(every_fault_of_a_mod_is_listed) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "rules/a.xml", "<rules>\n<wepon/>\n<unti/></rules>");
    scratch_write(&scratch, "rules/b.xml", "<rules><unit\nname='x' cost='1,5'/></rules>");
    scratch_write(&scratch, "rules/c.xml", "<rules>\n</rule>");
    scratch_write(&scratch, "maps/grid.map", "height 1\nwidth 2\nmap\n.");
    scratch_write(&scratch, "maps/islands.tmx", islands);
    scratch_write(&scratch, "ai/bot.lua", "return {\n  think = = 1 }");
    Process process = CHECK(scratch.folder);
    assert_int_equal(process_finish(&process, 60), 1);
    static const char *const expected[] = {"/rules/a.xml:2: ",
                                           "/rules/a.xml:3: ",
                                           "/rules/b.xml:2: cost must be a number",
                                           "/rules/c.xml:2: ",
                                           "/maps/grid.map:4: ",
                                           "to the start at (14, 4) m",
                                           "/ai/bot.lua:2: ",
                                           NULL};
    for (const char *const *part = expected; *part; part++) {
        assert_contains(process_errors(&process), *part);
    }
    process_free(&process);
    scratch_destroy(&scratch);
}

static void expect_exit(const char *path, int code, const char *cause) {
    Process process = CHECK(path);
    assert_int_equal(process_finish(&process, 60), code);
    assert_contains(process_errors(&process), cause);
    process_free(&process);
}

TEST(what_cannot_be_checked_does_not_pass) {
    Scratch scratch = scratch_create();
    expect_exit(scratch_write(&scratch, "units.xml", "<rules/>"), 1, "name the mod's folder");
    expect_exit(scratch.folder, 1, "this has none");
    expect_exit("duel.tmx", 1, "no such file");
    expect_exit("--loud", 2, "--loud");
    expect_exit(NULL, 2, "check needs");
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_data_has_no_fault),
        cmocka_unit_test(every_fault_of_a_mod_is_listed),
        cmocka_unit_test(what_cannot_be_checked_does_not_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
