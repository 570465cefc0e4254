// The real salient-directory and salient-tool find, on loopback.
#include <signal.h>
#include <stdio.h>

#include "net/finding/invite.h"
#include "tests/support/process.h"
#include "tests/support/test.h"

static const char TOOL[] = TEST_BIN_DIR "/salient-tool";
static const char SERVER[] = TEST_BIN_DIR "/salient-server";
static const char DIRECTORY[] = TEST_BIN_DIR "/salient-directory";

enum {
    PATIENCE = 60 // seconds; only keeps a broken test from hanging
};

// The text is looked for in the output after a success, and otherwise among the errors.
static void assert_gives(const char *const *arguments, int code, const char *text) {
    Process process = process_start(arguments);
    int actual = process_finish(&process, PATIENCE);
    assert_that(actual == code, "exit code %d: %s", actual, process_errors(&process));
    assert_contains(code ? process_errors(&process) : process_output(&process), text);
    process_free(&process);
}

TEST(usage_is_as_for_the_other_programs) {
    assert_gives(ARGUMENTS(DIRECTORY, "--help"), 0, "--relay-rate");
    assert_gives(ARGUMENTS(DIRECTORY, "--version"), 0, "salient-directory " SALIENT_VERSION);
    assert_gives(ARGUMENTS(DIRECTORY, "--port", "65536"), 2, "--port");
    assert_gives(ARGUMENTS(DIRECTORY, "--what"), 2, "--what");
    assert_gives(ARGUMENTS(TOOL, "find", "--directory", "a:b"), 2, "is not HOST");
    assert_gives(ARGUMENTS(TOOL, "bot", "--join", "salient://a/12"), 2, "cut short or damaged");
}

TEST(it_lists_and_relays_a_match_and_stops_cleanly) {
    Process directory = process_start(ARGUMENTS(DIRECTORY, "--bind", "127.0.0.1", "--port", "0"));
    char address[ADDRESS_TEXT_SIZE], invite[INVITE_SIZE];
    assert_true(process_await(&directory, "\n", PATIENCE));
    assert_int_equal(sscanf(process_output(&directory), "listening on %63s", address), 1);
    assert_gives(ARGUMENTS(DIRECTORY, "--bind", "127.0.0.1", "--port", strchr(address, ':') + 1), 1,
                 "already in use");

    Process server = process_start(ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port", "0",
                                             "--no-lan", "--directory", address, "--ai", "balanced",
                                             "--until", "4", "--speed", "20", "--once"));
    assert_true(process_await(&server, "\n", PATIENCE));
    *invite = '\0';
    for (int tries = 0; tries < 100 && !*invite; tries++) {
        Process list = process_start(ARGUMENTS(TOOL, "find", "--directory", address));
        assert_int_equal(process_finish(&list, PATIENCE), 0);
        const char *found = strstr(process_output(&list), "salient://");
        Invite parsed;
        if (found && invite_parse(found, &parsed, NULL)) {
            parsed.place_count = 0;
            invite_format(&parsed, invite);
        }
        process_free(&list);
    }
    assert_gives(ARGUMENTS(TOOL, "bot", "--join", invite), 0, "\"seconds\": 4.0");
    assert_int_equal(process_finish(&server, PATIENCE), 0);
    assert_gives(ARGUMENTS(TOOL, "bot", "--join", invite), 1, "the relay: that match is not there");

    kill(directory.id, SIGTERM);
    assert_int_equal(process_finish(&directory, PATIENCE), 0);
    assert_contains(process_errors(&directory), "is relayed");
    process_free(&server);
    process_free(&directory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(usage_is_as_for_the_other_programs),
        cmocka_unit_test(it_lists_and_relays_a_match_and_stops_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
