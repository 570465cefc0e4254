#include "client/options.h"
#include "net/lobby.h"
#include "tests/support/process.h"
#include "tests/support/test.h"

// `fault` is part of the message that is expected, or NULL.
static Options read_line(const char *const *words, const char *fault) {
    Arguments arguments = {.items = (char *const *)words};
    while (words[arguments.count]) {
        arguments.count++;
    }
    Options options = options_read(&arguments);
    assert_that(arguments.failed == (fault != NULL), "%s: %s", words[0], arguments.error.message);
    assert_contains(arguments.error.message, fault ? fault : "");
    return options;
}

TEST(only_a_named_match_skips_the_menu) {
    Options menu = read_line(ARGUMENTS("--size", "800x600", "--screenshot", "a.png"), NULL);
    assert_true(!menu.direct && menu.width == 800 && menu.height == 600);

    Options map = read_line(ARGUMENTS("--map", "duel"), NULL);
    assert_true(map.direct && map.session.people == 1 && !map.session.flat_out);
    assert_int_equal(match_options_ai_count(&map.session.match), 1);

    Options scenario = read_line(ARGUMENTS("--scenario", "a.lua"), NULL);
    assert_true(scenario.direct && scenario.session.people == 1 && !scenario.session.match.ai);

    Options host = read_line(ARGUMENTS("--host"), NULL);
    assert_true(host.session.people == 2 && host.session.port == DEFAULT_PORT);
    assert_true(!host.session.ready && !host.session.match.ai);
}

TEST(a_picture_is_of_ais_unless_a_seat_is_left) {
    SessionDef both = read_line(ARGUMENTS("--ai", "a,b", "--screenshot", "a.png"), NULL).session;
    assert_true(both.observe && both.people == 0 && both.flat_out && both.match.limited);
    SessionDef none = read_line(ARGUMENTS("--until", "9", "--screenshot", "a.png"), NULL).session;
    assert_true(none.observe && match_options_ai_count(&none.match) == 2);
    assert_false(read_line(ARGUMENTS("--ai", "a", "--screenshot", "a.png"), NULL).session.observe);
    assert_false(read_line(ARGUMENTS("--skirmish", "--screenshot", "a.png"), NULL).session.observe);
}

TEST(what_makes_no_sense_is_refused) {
    static const char *const SIZES[] = {"800", "x", "800x", "0x0", "800x600x2", "99999x600", ""};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        read_line(ARGUMENTS("--size", SIZES[i]), "--size");
    }
    read_line(ARGUMENTS("--size"), "--size");
    read_line(ARGUMENTS("--quality", "ultra"), "low, medium or high");
    read_line(ARGUMENTS("--host", "--join", "a"), "choose one");
    read_line(ARGUMENTS("--join", "a", "--map", "duel"), "the host chooses");
    read_line(ARGUMENTS("--join", "a", "--bind", "127.0.0.1"), "--bind is for hosting");
    read_line(ARGUMENTS("--name", "a\nb"), "--name");
    read_line(ARGUMENTS("--directory", "a:99999"), "--directory");
    read_line(ARGUMENTS("--players", "3"), "--host");
    read_line(ARGUMENTS("--teams", "1,2,3"), "--teams");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_named_match_skips_the_menu),
        cmocka_unit_test(a_picture_is_of_ais_unless_a_seat_is_left),
        cmocka_unit_test(what_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
