// An author's tools, in the real window.
#include <stdio.h>

#include "shared/base/macros.h"
#include "tests/client/driver.h"
#include "tests/support/test.h"

#define SCRIPT(words)                                                         \
    "return { think = function(game, memory)\n"                               \
    "  memory.word = memory.word or 'first'\n"                                \
    "  game.draw_text(game.unit(game.units{ side = 'own' }[1]), " words ")\n" \
    "end }"

TEST(an_author_questions_an_ai_and_changes_it) {
    Driver driver = driver_create();
    Scratch scratch = scratch_create();
    const char *script = scratch_write(&scratch, "mine.lua", SCRIPT("memory.word"));
    driver_open(&driver, ARGUMENTS("--skirmish", "--observe", "--ai", script, "--until", "9999"));
    driver_await(&driver, "text first", "");

    driver_do(&driver, "key grave");
    driver_await(&driver, "text Saving an AI", "");
    driver_do(&driver, "type memory.word='typed'");
    driver_do(&driver, "key Return");
    driver_await(&driver, "text typed", "");
    driver_do(&driver, "type memory");
    driver_do(&driver, "key Return");
    driver_await(&driver, "text { word = \"typed\" }", "");
    driver_do(&driver, "key Escape");

    scratch_write(&scratch, "mine.lua", SCRIPT("memory.word:upper()"));
    driver_await(&driver, "text TYPED", "");
    scratch_write(&scratch, "mine.lua", SCRIPT("+"));
    driver_await(&driver, "text Mine (AI) keeps its old script", "");
    assert_true(driver_shows(&driver, "text TYPED", ""));
    driver_destroy(&driver);
    scratch_destroy(&scratch);
}

// Where it is picked follows from its model.
static int height_on_screen(Driver *driver) {
    return driver_await_thing(driver, "headquarters of 1 finished idle").pixel.y;
}

TEST(an_artist_sees_each_edit_and_a_broken_one_is_not_taken) {
    static const char *const DAMAGE[][3] = {
        {"art/default/zz.xml", "<pack>\n<nonsense/></pack>", "zz.xml:2"},
        {"art/default/models/tank.glb", "half a model", "models/tank.glb"},
        {"art/default/signs/zz.xml", "<signs>", "signs/zz.xml"},
        {"shaders/painter.frag", "nonsense;", "shaders/painter.frag"},
    };
    Driver driver = driver_create();
    Scratch mod = scratch_create();
    driver_open(&driver, ARGUMENTS("--skirmish", "--mod", mod.folder, "--speed", "0.1"));
    int before = height_on_screen(&driver);
    driver_do(&driver, "key p grave");
    scratch_write(
        &mod, "art/default/z.xml",
        "<pack><type name='headquarters' model='models/headquarters.glb' scale='3'/></pack>");
    driver_await(&driver, "text The art is reloaded.", "");
    int after = height_on_screen(&driver);
    assert_true(after < before - 3);

    const char *path = NULL;
    for (size_t i = 0; i < COUNT_OF(DAMAGE); i++) {
        const char *mended = path;
        path = scratch_write(&mod, DAMAGE[i][0], DAMAGE[i][1]);
        assert_true(!mended || remove(mended) == 0);
        for (int looks = 0; !strstr(driver.report, DAMAGE[i][2]); looks++) {
            assert_that(looks < 2000, "no word of %s in:\n%s", DAMAGE[i][2], driver.report);
            driver_look(&driver);
        }
        assert_int_equal(height_on_screen(&driver), after);
    }
    assert_true(driver_shows(&driver, "text The edit is not taken.", ""));
    assert_int_equal(remove(path), 0);
    driver_await(&driver, "text The shaders are reloaded.", "");
    driver_destroy(&driver);
    scratch_destroy(&mod);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_author_questions_an_ai_and_changes_it),
        cmocka_unit_test(an_artist_sees_each_edit_and_a_broken_one_is_not_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
