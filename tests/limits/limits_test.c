// Rules, maps, scripts and a server's files that are far past the limits.
#include <stdio.h>

#include "shared/base/macros.h"
#include "tests/limits/cap.h"
#include "tests/support/test.h"

typedef struct Excess {
    const char *name, *head, *piece;
    uint32_t count;
    const char *tail, *cause;
} Excess;

#define TMX(side)                                                                                 \
    "<map orientation='orthogonal' tilewidth='16' tileheight='16' width='" side "' height='" side \
    "'>"

TEST(a_mod_with_too_much_in_one_file_is_refused) {
    static const Excess EXCESSES[] = {
        {"mod/rules/a.xml", "<rules>", "<a/>", 900000, "</rules>", "more tags than the limit"},
        {"mod/rules/a.xml", "<rules>", "<a>", 150000, "", "nested deeper than the limit"},
        {"mod/rules/a.xml", "<rules", " a%u=''", 300000, "/>", "more attributes than the limit"},
        {"mod/rules/a.xml", "<rules>", "<unit name='u%u' inherits='tank'/>", 50000, "</rules>",
         "than the limit of"},
        {"mod/rules/a.xml", "<rules><unit name='tank' inherits='tank' title='", "x", 1000000,
         "'/></rules>", "63"},
        {"mod/maps/a.tmx", TMX("100000"), "", 0,
         "<layer width='100000' height='100000'><data encoding='csv'>1</data></layer></map>",
         "1024"},
        {"mod/maps/a.tmx", TMX("1024"),
         "<layer width='1024' height='1024'><data encoding='csv'>1</data></layer>", 2000, "</map>",
         "more tiles than the limit"},
        {"mod/ai/a.lua", "return ", "{", 1000000, "", "a.lua:1:"},
    };
    for (const Excess *excess = EXCESSES; excess < EXCESSES + COUNT_OF(EXCESSES); excess++) {
        Scratch scratch = scratch_create();
        write_repeated(&scratch, excess->name, excess->head, excess->piece, excess->count,
                       excess->tail);
        assert_mod_refused(&scratch, excess->cause);
    }
}

TEST(a_huge_file_in_a_mod_is_refused) {
    static const char *const NAMES[] = {"mod/rules/a.xml", "mod/maps/a.tmx", "mod/ai/a.lua",
                                        "mod/mod.xml"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Scratch scratch = scratch_create();
        write_huge(&scratch, NAMES[i]);
        assert_mod_refused(&scratch, "larger than the limit");
    }
}

TEST(files_that_are_too_much_together_are_refused) {
    Scratch scratch = scratch_create();
    link_copies(write_repeated(&scratch, "mod/rules/a.xml", "<rules>", "<a/>", 199000, "</rules>"),
                250, "xml");
    assert_mod_refused(&scratch, "the rules together are larger than the limit");
    scratch = scratch_create();
    link_copies(write_repeated(&scratch, "mod/ai/lib/a.lua", "", "-- padding\n", 300000, ""), 900,
                "lua");
    assert_mod_refused(&scratch, "the scripts together are larger than the limit");
    scratch = scratch_create();
    link_copies(scratch_write(&scratch, "mod/rules/a.xml", "<rules/>"), 3000, "xml");
    assert_mod_refused(&scratch, "more files than the limit");
    scratch = scratch_create();
    link_copies(scratch_write(&scratch, "mod/ai/a.lua", "return {}"), 3000, "lua");
    assert_mod_refused(&scratch, "more scripts than the limit");
}

TEST(a_script_that_takes_too_much_is_stopped) {
    static const char *const SCRIPTS[][2] = {
        {"while true do end", "steps"},
        {"local t = {} for i = 1, 1e9 do t[i] = i end", "a.lua:1:"},
        {"local s = ('x'):rep(1 << 32)", "limit"},
        {"local function f() return 1 + f() end f()", "a.lua:1:"},
    };
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        Scratch scratch = scratch_create();
        scratch_write(&scratch, "mod/ai/a.lua", SCRIPTS[i][0]);
        assert_mod_refused(&scratch, SCRIPTS[i][1]);
    }
}

TEST(a_huge_or_endless_file_on_the_command_line_is_refused) {
    static const char *const OPTIONS[][3] = {
        {"--config", "a.conf", "larger than the limit"},
        {"--password-file", "a.txt", "larger than the limit"},
        {"--bans", "a.txt", "larger than the limit"},
        {"--map", "a.map", "larger than the limit"},
        {"--scenario", "a.lua", "larger than the limit"},
        {"--mod", "a.zip", "not a folder or a zip"},
        {"--load", "a.save", "not a Salient save"},
    };
    Scratch scratch = scratch_create();
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        assert_refused(ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port", "0", OPTIONS[i][0],
                                 write_huge(&scratch, OPTIONS[i][1])),
                       OPTIONS[i][2]);
    }
    assert_refused(ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port", "0", "--config", "/dev/zero"),
                   "larger than the limit");
    assert_refused(ARGUMENTS(TOOL, "replay", write_huge(&scratch, "a.replay")),
                   "not a Salient replay");
    const char *map =
        scratch_write(&scratch, "a.map", "type octile\nheight 99999\nwidth 99999\nmap\n");
    assert_refused(ARGUMENTS(TOOL, "match", "--map", map), "2048");
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mod_with_too_much_in_one_file_is_refused),
        cmocka_unit_test(a_huge_file_in_a_mod_is_refused),
        cmocka_unit_test(files_that_are_too_much_together_are_refused),
        cmocka_unit_test(a_script_that_takes_too_much_is_stopped),
        cmocka_unit_test(a_huge_or_endless_file_on_the_command_line_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
