// The real salient-server: its config file, its console, its log, and bots that crash.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/file.h"
#include "tests/server/parlour.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"

// Runs the rest with its standard input from a file.
#define FED_FROM(path) "sh", "-c", "exec \"$@\" < \"$0\"", path

static Client *join(Parlour *parlour, const char *address, const char *name, bool observe) {
    return parlour_join_as(parlour,
                           (ClientDef){.name = name, .observe = observe, .address = address});
}

static Process start_bot(const char *address, const char *name) {
    return process_start(ARGUMENTS(TOOL, "bot", "--join", address, "--name", name));
}

TEST(a_bot_that_is_killed_and_run_again_gets_its_seat_back) {
    char address[ADDRESS_TEXT_SIZE];
    Process server =
        start_server(ARGUMENTS(LOCAL_SERVER, "--speed", "5", "--grace", "1", "--once"), address);
    Parlour parlour;
    parlour_open(&parlour);
    Client *eye = join(&parlour, address, "eye", true);
    Process ann = start_bot(address, "ann"), bob = start_bot(address, "bob");
    AWAIT(&parlour, client_view(eye));
    PlayerId player = find_seat(client_lobby(eye), "bob");
    process_free(&bob);
    parlour_await_chat(&parlour, eye, CHAT_MINDED);
    assert_fails(ARGUMENTS(TOOL, "bot", "--join", address, "--name", "cy"), 1, "already started");

    bob = start_bot(address, "bob");
    assert_int_equal(parlour_await_chat(&parlour, eye, CHAT_RETURNED).player, player);
    AWAIT(&parlour, !client_lobby(eye)->seats[player].loading);
    Tick back = view_tick(client_view(eye));
    AWAIT(&parlour, view_tick(client_view(eye)) > back + TICKS_PER_SECOND);
    kill(server.id, SIGTERM);
    assert_exits(&ann, 0);
    assert_exits(&bob, 0);
    assert_string_equal(process_output(&bob), process_output(&ann));
    parlour_close(&parlour);
    assert_exits(&server, 0);
    process_free(&ann);
    process_free(&bob);
    process_free(&server);
}

static void type(int keyboard, const char *text) {
    assert_int_equal(write(keyboard, text, strlen(text)), strlen(text));
}

static void command(Process *server, int keyboard, const char *text, const char *answer) {
    type(keyboard, text);
    assert_that(process_await(server, answer, PATIENCE), "%s", process_errors(server));
}

TEST(the_console_runs_the_server) {
    Scratch scratch = scratch_create();
    const char *pipe = scratch_path(&scratch, "keyboard"), *bans = scratch_path(&scratch, "bans");
    assert_int_equal(mkfifo(pipe, 0600), 0);
    int keyboard = open(pipe, O_RDWR | O_CLOEXEC);
    char address[ADDRESS_TEXT_SIZE];
    Process server = start_server(ARGUMENTS(FED_FROM(pipe), LOCAL_SERVER, "--bans", bans), address);
    Parlour parlour;
    parlour_open(&parlour);
    Client *ann = join(&parlour, address, "Ann Lee", false),
           *mal = join(&parlour, address, "mal", true);
    command(&server, keyboard, "status\n", "Ann Lee (host)");
    command(&server, keyboard, "\n HELP \r\n", "unban");
    command(&server, keyboard, "map\n", "crossroads: 4 seats");
    type(keyboard, "map ../duel.tmx\nkick nobody\nkick\ndance\nmap crossroads\nsay 100%s \x1b!\n");
    assert_string_equal(parlour_await_chat(&parlour, ann, CHAT_NOTICE).text, "100%s ?!");
    AWAIT(&parlour, strcmp(client_map(ann)->name, "crossroads") == 0);

    type(keyboard, "kick ann lee\nban mal\n");
    AWAIT(&parlour, client_rejection(ann) && client_rejection(mal));
    assert_refused(ann, REJECTION_KICKED, "kicked");
    ClientDef alias = {.name = "saint", .address = address};
    alias.identity = parlour_identity(&parlour, "mal");
    assert_refused(parlour_join_as(&parlour, alias), REJECTION_BANNED, "banned");
    command(&server, keyboard, "unban mal\n", "unbanned mal");
    mal = join(&parlour, address, "mal", false);
    assert_string_equal(client_map(mal)->name, "crossroads");
    type(keyboard, "ban 127.0.0.1\nquit\n");
    AWAIT(&parlour, client_rejection(mal) == REJECTION_BANNED);
    assert_exits(&server, 0);
    assert_contains(process_errors(&server), "no map \"../duel.tmx\"");
    assert_contains(process_errors(&server), "nobody called \"nobody\"");
    assert_contains(process_errors(&server), "usage: kick NAME");
    assert_contains(process_errors(&server), "unknown command \"dance\"");
    process_free(&server);

    server = start_server(ARGUMENTS(LOCAL_SERVER, "--bans", bans), address);
    assert_refused(join(&parlour, address, "cy", false), REJECTION_BANNED, "banned");
    process_free(&server);
    parlour_close(&parlour);
    close(keyboard);
    scratch_destroy(&scratch);
}

TEST(it_needs_no_standard_input_and_logs_as_json) {
    char address[ADDRESS_TEXT_SIZE];
    Process server = start_server(
        ARGUMENTS("sh", "-c", "exec \"$@\" <&-", "sh", LOCAL_SERVER, "--json-log"), address);
    Parlour parlour;
    parlour_open(&parlour);
    Client *ann = join(&parlour, address, "a\"n\\n", false);
    kill(server.id, SIGTERM);
    AWAIT(&parlour, client_rejection(ann) == REJECTION_CLOSED);
    parlour_close(&parlour);
    assert_exits(&server, 0);
    assert_contains(process_errors(&server),
                    "Z\", \"level\": \"info\", \"message\": \"a\\\"n\\\\n joined from 127.0.0.1");
    for (const char *line = process_errors(&server); *line; line = strchr(line, '\n') + 1) {
        assert_memory_equal(line, "{\"time\": \"", 10);
    }
    process_free(&server);
}

TEST(a_config_file_sets_what_the_command_line_does_not) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "etc/my ai.lua", "return { think = function() end }");
    const char *config = scratch_write(&scratch, "etc/server.conf",
                                       "\xef\xbb\xbf# A league\r\n"
                                       "Players = 0\r\n\r\n"
                                       "ai = balanced:hard , my ai.lua\r\n"
                                       "teams=2, 1\r\n"
                                       "\tseed = 5 # the command line outranks this\r\n"
                                       "until = \"1.5\"\r\n"
                                       "speed =\u00a0100\r\n"
                                       "json_log = No\r\n"
                                       "result = last #1.json\r\n"
                                       "once = yes");
    Process server = process_start(ARGUMENTS(LOCAL_SERVER, "--seed", "6", "--config", config));
    assert_exits(&server, 0);
    assert_contains(process_output(&server), "\"seconds\": 1.5");
    assert_contains(process_output(&server), "\"seed\": 6");
    assert_contains(process_output(&server), "\"name\": \"my ai\", \"team\": 1");
    assert_true(file_exists(scratch_path(&scratch, "etc/last #1.json")));
    process_free(&server);
    scratch_destroy(&scratch);
}

TEST(a_config_file_takes_a_mod_beside_it_or_an_installed_one) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "league/ai/judge.lua",
                  "return { think = function(game) print(game.types.jeep.name .. '!') end }");
    const char *config = scratch_write(&scratch, "server.conf",
                                       "mod = jeep\nmod = league\nplayers = 0\nai = judge,judge\n"
                                       "until = 1\nspeed = 10\nonce = yes");
    Process server = process_start(ARGUMENTS(LOCAL_SERVER, "--config", config));
    assert_exits(&server, 0);
    assert_true(strstr(process_output(&server), "jeep!") ||
                strstr(process_errors(&server), "jeep!"));
    process_free(&server);
    scratch_write(&scratch, "server.conf", "mod = jeap");
    assert_fails(ARGUMENTS(LOCAL_SERVER, "--config", config), 1, "did you mean \"jeep\"");
    scratch_destroy(&scratch);
}

TEST(a_password_from_systemd_counts_unless_it_is_the_empty_default) {
    Scratch scratch = scratch_create();
    char address[ADDRESS_TEXT_SIZE];
    setenv("CREDENTIALS_DIRECTORY", scratch.folder, true);
    scratch_write(&scratch, "password", "x");
    Process server = start_server(ARGUMENTS(LOCAL_SERVER), address);
    assert_fails(ARGUMENTS(TOOL, "bot", "--join", address), 1, "needs a password");
    process_free(&server);

    scratch_write(&scratch, "password", "\n");
    server = start_server(
        ARGUMENTS(LOCAL_SERVER, "--players", "1", "--ai", "balanced", "--until", "1", "--once"),
        address);
    assert_prints(ARGUMENTS(TOOL, "bot", "--join", address), "\"winner\"");
    process_free(&server);
    unsetenv("CREDENTIALS_DIRECTORY");
    scratch_destroy(&scratch);
}

TEST(a_typed_scenario_displaces_the_map_in_a_config_file) {
    Scratch scratch = scratch_create();
    const char *config = scratch_write(&scratch, "a.conf", "map = duel\nteams = 1, 2");
    char address[ADDRESS_TEXT_SIZE];
    Process server =
        start_server(ARGUMENTS(LOCAL_SERVER, "--config", config, "--scenario", "holdout"), address);
    kill(server.id, SIGTERM);
    assert_exits(&server, 0);
    process_free(&server);
    scratch_destroy(&scratch);
}

TEST(a_fault_in_a_config_file_is_named_by_its_line) {
    static const char *const CASES[][2] = {
        {"# one\nplayers = 17", "conf:2: players takes a whole number from 0 to 16"},
        {"speed = 1,5", "conf:1: speed takes a number"},
        {"\n\ncolour = red", "conf:3: there is no setting \"colour\""},
        {"config = other", "conf:1: there is no setting"},
        {"teams = 1", "conf: --teams must name a team for each of the 2 seats"},
        {"once", "conf:1: expected NAME = VALUE"},
        {"once = maybe", "conf:1: once takes yes or no"},
        {"map =", "conf:1: map needs a value"},
        {"map = \"duel", "conf:1: a value that starts with a quote"},
        {"password-file = none.txt", "conf:1: "},
        {"seed = 1\nmap = nowhere", "conf:2: "},
        {"map = duel\n\nai = nobody", "conf:3: "},
        {"seed = 1\nplayers = 9", "conf:2: "},
        {"seed = 1\nseed = 2", "conf:2: seed is set twice"},
    };
    Scratch scratch = scratch_create();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *config = scratch_write(&scratch, "bad.conf", CASES[i][0]);
        assert_fails(ARGUMENTS(LOCAL_SERVER, "--config", config), 1, CASES[i][1]);
    }
    assert_fails(ARGUMENTS(LOCAL_SERVER, "--config", scratch.folder), 1, scratch.folder);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_that_is_killed_and_run_again_gets_its_seat_back),
        cmocka_unit_test(the_console_runs_the_server),
        cmocka_unit_test(it_needs_no_standard_input_and_logs_as_json),
        cmocka_unit_test(a_config_file_sets_what_the_command_line_does_not),
        cmocka_unit_test(a_config_file_takes_a_mod_beside_it_or_an_installed_one),
        cmocka_unit_test(a_password_from_systemd_counts_unless_it_is_the_empty_default),
        cmocka_unit_test(a_typed_scenario_displaces_the_map_in_a_config_file),
        cmocka_unit_test(a_fault_in_a_config_file_is_named_by_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
