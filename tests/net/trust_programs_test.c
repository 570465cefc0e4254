// Passwords and keys as the real salient-server and salient-tool bot have them.
#include <signal.h>
#include <stdio.h>

#include "tests/net/trust_tap.h"
#include "tests/support/process.h"

#define PASSWORD "open sesame"
#define BRIEF_SERVER                                                                             \
    SERVER, "--bind", "127.0.0.1", "--port", "0", "--ai", "balanced", "--until", "1", "--speed", \
        "20", "--once"

enum {
    PATIENCE = 120 // seconds; only keeps a broken test from hanging
};

// A tap gives servers on different ports one address.
typedef struct Stage {
    Rig rig;
    Tap tap;
    char address[ADDRESS_TEXT_SIZE];
} Stage;

static void open_stage(Stage *stage) {
    rig_open(&stage->rig, NULL, 0);
    tap_open(&stage->tap, &stage->rig, &stage->rig.door.address, &stage->rig.datagram_address);
    address_format(&stage->tap.door.address, stage->address);
}

static void close_stage(Stage *stage) {
    tap_close(&stage->tap);
    rig_close(&stage->rig);
}

static Process start_as(Stage *stage, const char *user, const char *const *arguments) {
    setenv("XDG_DATA_HOME", scratch_path(&stage->rig.home, user), true);
    return process_start(arguments);
}

static Process start_server(Stage *stage, const char *user, const char *const *arguments) {
    Process server = start_as(stage, user, arguments);
    assert_that(process_await(&server, "\n", PATIENCE), "%s", process_errors(&server));
    char address[ADDRESS_TEXT_SIZE], host[HOST_SIZE];
    uint16_t port;
    assert_int_equal(sscanf(process_output(&server), "listening on %63s", address), 1);
    assert_true(address_split(address, host, &port, NULL));
    address_set_port(&stage->tap.server, port);
    return server;
}

static void assert_ends(Process *process, int code, const char *cause) {
    int actual = process_finish(process, PATIENCE);
    assert_that(actual == code, "exit code %d: %s", actual, process_errors(process));
    assert_contains(process_errors(process), cause);
    assert_false(strstr(process_errors(process), PASSWORD) ||
                 strstr(process_output(process), PASSWORD));
    process_free(process);
}

static void assert_bot_ends(Stage *stage, const char *option, const char *value, int code,
                            const char *cause) {
    Process bot = start_as(
        stage, "guest",
        ARGUMENTS(TOOL, "bot", "--join", stage->address, "--name", CALLER_NAME, option, value));
    RIG_AWAIT(&stage->rig, stage->tap.to_client);
    RIG_AWAIT(&stage->rig, !stage->tap.to_client);
    assert_ends(&bot, code, cause);
}

TEST(a_bot_needs_the_servers_password) {
    Stage stage;
    open_stage(&stage);
    Scratch *home = &stage.rig.home;
    Process server = start_server(
        &stage, "host",
        ARGUMENTS(BRIEF_SERVER, "--password-file", scratch_write(home, "unix", PASSWORD "\n")));
    assert_bot_ends(&stage, NULL, NULL, 1, "needs a password; give it with --password-file");
    assert_bot_ends(&stage, "--password-file",
                    scratch_write(home, "windows", "\xEF\xBB\xBF" PASSWORD "\r\n"), 0, "");
    assert_ends(&server, 0, CALLER_NAME " joined");
    assert_false(tap_saw(&stage.tap, CALLER_NAME) || tap_saw(&stage.tap, PASSWORD));

    server =
        start_as(&stage, "host",
                 ARGUMENTS(BRIEF_SERVER, "--password-file", scratch_write(home, "empty", "\n")));
    assert_ends(&server, 1, "no password");
    server = start_server(&stage, "host",
                          ARGUMENTS(BRIEF_SERVER, "--password-file", scratch_path(home, "unix")));
    assert_bot_ends(&stage, "--password-file", scratch_write(home, "other", "barley"), 1,
                    "password is wrong");
    kill(server.id, SIGTERM);
    assert_ends(&server, 0, "wrong password");
    close_stage(&stage);
}

TEST(a_bot_is_told_what_to_do_about_a_changed_key) {
    Stage stage;
    open_stage(&stage);
    Process server = start_server(&stage, "host", ARGUMENTS(BRIEF_SERVER));
    assert_bot_ends(&stage, NULL, NULL, 0, "");
    assert_ends(&server, 0, "");

    server = start_server(&stage, "successor", ARGUMENTS(BRIEF_SERVER));
    Identity *identity = identity_load(NULL, NULL);
    char key[FINGERPRINT_TEXT_SIZE], advice[2 * FINGERPRINT_TEXT_SIZE];
    fingerprint_format(identity_fingerprint(identity), key);
    identity_destroy(identity);
    snprintf(advice, sizeof advice, "--fingerprint %s", key);
    assert_bot_ends(&stage, NULL, NULL, 1, advice);
    assert_bot_ends(&stage, "--fingerprint", key, 0, "");
    assert_ends(&server, 0, key);
    close_stage(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_needs_the_servers_password),
        cmocka_unit_test(a_bot_is_told_what_to_do_about_a_changed_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
