// An author's tools, in the real window.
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_author_questions_an_ai_and_changes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
