#include <unistd.h>

#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define CHECK(...) process_start(ARGUMENTS(TOOL, "check", __VA_ARGS__))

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
    Process process = CHECK(data, map, "jeep");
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

static void expect_faults(const char *mod, const char *const *parts) {
    Process process = CHECK(mod);
    assert_int_equal(process_finish(&process, 60), 1);
    size_t lines = 0;
    for (const char *at = process_errors(&process); *at; at++) {
        lines += *at == '\n';
    }
    for (; *parts; parts++, lines--) {
        assert_contains(process_errors(&process), *parts);
    }
    assert_that(lines == 0, "other faults than expected: %s", process_errors(&process));
    process_free(&process);
}

#define SCENARIO(map, rest) "return { map = '" map "', players = { " rest " } }"

TEST(a_scenario_is_started_and_can_name_nothing_outside_its_mod) {
    Scratch scratch = scratch_create();
    const char *grid = "height 2\nwidth 2\nmap\n..\n..\n";
    scratch_write(&scratch, "outside.map", grid);
    scratch_write(&scratch, "outside.lua", "return { think = function() end }");
    scratch_write(&scratch, "mod/maps/inside.map", grid);
    scratch_write(&scratch, "mod/scenarios/good.lua",
                  SCENARIO("../maps/inside.map", "{ ai = '../ai/turtle.lua:easy' }"));
    scratch_write(&scratch, "mod/scenarios/a.lua", SCENARIO("../../outside.map", "{}"));
    scratch_write(&scratch, "mod/scenarios/b.lua", SCENARIO("/absolute.map", "{}"));
    scratch_write(&scratch, "mod/scenarios/c.lua",
                  SCENARIO("duel", "{ ai = '../../outside.lua' }"));
    scratch_write(&scratch, "mod/scenarios/d.lua",
                  "return { map = 'duel', players = { {} }, on_start = function(game)\n"
                  "game.spawn{ player = 1, type = 'tnak', x = 9, y = 9 } end }");
    scratch_write(&scratch, "mod/scenarios/f.lua", SCENARIO("duel", "{ Money = 5 }"));
    scratch_write(&scratch, "outside.tsx", "<tileset/>");
    scratch_write(&scratch, "mod/maps/e.tmx",
                  "<map width='9' height='4' tilewidth='2' tileheight='2'>\n"
                  "<tileset firstgid='1' source='../../outside.tsx'/></map>");
    expect_faults(scratch_path(&scratch, "mod"),
                  ARGUMENTS("a.lua: ../outside.map: it leads outside the mod",
                            "b.lua: /absolute.map: it leads outside the mod",
                            "c.lua: players[1].ai: ../outside.lua: it leads outside the mod",
                            "d.lua:2: ", "players[1].Money is never read; did you mean \"money\"?",
                            "e.tmx:2: cannot find the tileset"));
    scratch_destroy(&scratch);
}

TEST(files_that_the_game_would_pass_over_are_faults) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "mod.xml", "<mod\ntitel='Mine'/>");
    scratch_write(&scratch, "units.xml", "");
    scratch_write(&scratch, "map/a.tmx", "");
    scratch_write(&scratch, "reflexes/more/a.lua", "");
    scratch_write(&scratch, "ai/lib/mine.lua", "\nlocal = 1");
    scratch_write(&scratch, "notes/anything.txt", "");
    assert_int_equal(symlink(scratch.folder, scratch_path(&scratch, "ai/up")), 0);
    expect_faults(scratch.folder,
                  ARGUMENTS("mod.xml:2: <mod> has no use for titel; did you mean \"title\"?",
                            "units.xml: the game would not read it here",
                            "/map: the game reads no such folder; did you mean \"maps\"?",
                            "more/a.lua: the game would not read it here",
                            "/ai/lib/mine.lua:2: ", "/ai/up: a symbolic link"));
    scratch_destroy(&scratch);
}

#ifdef WITH_GAME
TEST(art_sounds_and_translations_are_checked_too) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "art/default/a.xml",
                  "<pack><type name='tnak'\nmodel='models/tnak.glb'\ndeath='explosoin'\n"
                  "icon='../../../a.png'/></pack>");
    scratch_write(&scratch, "art/default/models/a.glb", "not a model");
    scratch_write(&scratch, "art/default/sounds/a.wav", "not a sound");
    scratch_write(&scratch, "art/default/sounds/a.xml", "<sounds>\n<room decay='99'/></sounds>");
    scratch_write(&scratch, "art/default/theme/a.xml", "<theme>\n<colors/></theme>");
    scratch_write(&scratch, "art/default/signs/a.xml", "<signs>\n<ikon/></signs>");
    scratch_write(&scratch, "locale/de.po", "\nmsgid \"open");
    expect_faults(scratch.folder,
                  ARGUMENTS("a.xml:1: the rules have no type \"tnak\"; did you mean \"tank\"?",
                            "a.xml:2: the pack has no file \"models/tnak.glb\"; did you mean",
                            "a.xml:3: no effect is called", "a.xml:4: \"../../../a.png\" leads out",
                            "/models/a.glb: ", "/sounds/a.wav: ", "/sounds/a.xml:2: decay",
                            "/theme/a.xml:2: ", "/signs/a.xml:2: ", "/locale/de.po:2: "));
    scratch_destroy(&scratch);
}
#endif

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
        cmocka_unit_test(a_scenario_is_started_and_can_name_nothing_outside_its_mod),
        cmocka_unit_test(files_that_the_game_would_pass_over_are_faults),
#ifdef WITH_GAME
        cmocka_unit_test(art_sounds_and_translations_are_checked_too),
#endif
        cmocka_unit_test(what_cannot_be_checked_does_not_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
