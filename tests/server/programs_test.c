// The real salient-server and salient-tool.
#include <signal.h>
#include <stdio.h>

#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void assert_file_holds(const char *path, const char *text) {
    ByteArray bytes = read_whole(path);
    assert_string_equal(bytes.items, text);
    array_free(&bytes);
}

TEST(a_server_and_two_bots_play_to_the_same_result) {
    Scratch scratch = scratch_create();
    const char *path = scratch_path(&scratch, "result.json");
    char address[ADDRESS_TEXT_SIZE];
    Process server = start_server(ARGUMENTS(LOCAL_SERVER, "--players", "2", "--speed", "30",
                                            "--until", "90", "--once", "--result", path),
                                  address);
    Process ann = process_start(ARGUMENTS(TOOL, "bot", "--join", address, "--name", "ann"));
    Process bob = process_start(
        ARGUMENTS(TOOL, "bot", "--join", address, "--name=bob", "--ai", "balanced:hard"));
    assert_exits(&ann, 0);
    assert_exits(&bob, 0);
    assert_exits(&server, 0);
    const char *result = process_output(&ann);
    assert_string_equal(process_output(&bob), result);
    assert_string_equal(strchr(process_output(&server), '\n') + 1, result);
    assert_file_holds(path, result);
    assert_contains(result, "\"seconds\": 90.0");
    assert_contains(result, "\"name\": \"bob\"");
    assert_that(!strstr(result, "\"built\": 0,"), "a bot built nothing: %s", result);
    process_free(&ann);
    process_free(&bob);
    process_free(&server);
    scratch_destroy(&scratch);
}

TEST(a_server_goes_back_to_its_lobby_until_it_is_stopped) {
    char address[ADDRESS_TEXT_SIZE];
    Process server = start_server(ARGUMENTS(LOCAL_SERVER, "--ai", "balanced", "--ai-host", "server",
                                            "--speed", "100", "--until", "5"),
                                  address);
    for (int round = 0; round < 2; round++) {
        Process bot = process_start(ARGUMENTS(TOOL, "bot", "--join", address));
        assert_exits(&bot, 0);
        assert_contains(process_output(&bot), "\"hosts\": [\"server\"]");
        process_free(&bot);
    }
    const char *port = strchr(address, ':') + 1;
    assert_fails(ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port", port), 1, "already in use");
    kill(server.id, SIGTERM);
    assert_exits(&server, 0);
    assert_fails(ARGUMENTS(TOOL, "bot", "--join", address), 1, "connection refused");
    process_free(&server);
}

TEST(a_signal_ends_the_match_with_a_result) {
    Scratch scratch = scratch_create();
    const char *scenario =
        scratch_write(&scratch, "endless.lua",
                      "return { map = 'duel', players = { {team = 1}, {team = 2} },"
                      "  on_second = function() print('under way') end }");
    char address[ADDRESS_TEXT_SIZE];
    Process server =
        start_server(ARGUMENTS(LOCAL_SERVER, "--scenario", scenario, "--speed", "10"), address);
    Process bot = process_start(ARGUMENTS(TOOL, "bot", "--join", address));
    assert_true(process_await(&server, "under way", PATIENCE));
    kill(server.id, SIGINT);
    assert_exits(&bot, 0);
    assert_exits(&server, 0);
    assert_contains(process_output(&bot), "{\"winner\": null");
    assert_contains(process_output(&bot), "{\"name\": \"player 2\", \"team\": 2");
    process_free(&bot);
    process_free(&server);
    scratch_destroy(&scratch);
}

static void play_for_hash(const char *seed, char hash[17]) {
    Process tool = process_start(ARGUMENTS(TOOL, "match", "--map", "crossroads", "--ai",
                                           "balanced,balanced:easy,balanced", "--teams", "2,2,1",
                                           "--seed", seed, "--until", "30.5"));
    assert_exits(&tool, 0);
    assert_int_equal(sscanf(process_output(&tool),
                            "{\"winner\": null, \"seconds\": 30.5, \"hash\": \"%16[0-9a-f]", hash),
                     1);
    assert_contains(process_output(&tool), "[{\"name\": \"balanced\", \"team\": 2");
    process_free(&tool);
}

TEST(a_match_repeats_by_its_seed) {
    char first[17], again[17], other[17];
    play_for_hash("1", first);
    play_for_hash("1", again);
    play_for_hash("2", other);
    assert_string_equal(first, again);
    assert_string_not_equal(first, other);
}

TEST(an_ai_that_fails_is_named_in_the_result) {
    Scratch scratch = scratch_create();
    const char *ai =
        scratch_write(&scratch, "sulk.lua", "return { think = function() error('no') end }");
    Process tool = process_start(ARGUMENTS(TOOL, "match", "--ai", ai, "--until", "2"));
    assert_exits(&tool, 0);
    assert_contains(process_output(&tool), "\"name\": \"sulk\"");
    assert_contains(process_output(&tool), "sulk.lua:1: no");
    process_free(&tool);
    scratch_destroy(&scratch);
}

TEST(bad_input_is_named) {
    Scratch scratch = scratch_create();
    const char *map = scratch_write(&scratch, "torn.tmx", "<map>\n<layer");
    const char *ai = scratch_write(&scratch, "idle.lua", "return {}");
    const char *broken = scratch_write(&scratch, "broken.lua", "\nreturn {{");
    const char *solo =
        scratch_write(&scratch, "solo.lua", "return {map='duel', players={{team=1}}}");
    const char *lost =
        scratch_write(&scratch, "lost.lua", "return {map='gone.map', players={{team=1}}}");
    scratch_write(&scratch, "mod/rules/bad.xml",
                  "<rules>\n<unit name=\"tank\" cost=\"12abc\"/></rules>");
    const char *mod = scratch_path(&scratch, "mod");
    assert_fails(ARGUMENTS(TOOL, "match", "--map", "nowhere"), 1, "nowhere");
    assert_fails(ARGUMENTS(TOOL, "match", "--map", map), 1, "torn.tmx:2");
    assert_fails(ARGUMENTS(TOOL, "match", "--mod", mod), 1, "bad.xml:2");
    assert_fails(ARGUMENTS(TOOL, "match", "--ai", ai), 1, "think");
    assert_fails(ARGUMENTS(TOOL, "match", "--ai", "nobody"), 1, "nobody");
    assert_fails(ARGUMENTS(TOOL, "match", "--ai", "balanced,balanced,balanced"), 1, "duel");
    assert_fails(ARGUMENTS(TOOL, "match", "--scenario", broken), 1, "broken.lua:2");
    assert_fails(ARGUMENTS(TOOL, "match", "--scenario", lost), 1, "gone.map");
    assert_fails(ARGUMENTS(TOOL, "match", "--result", "/dev/null/r.json"), 1, "/dev/null/r.json");
    assert_fails(ARGUMENTS(TOOL, "match", "--stream", "1", scratch.folder), 1, "Is a directory");
    assert_fails(ARGUMENTS(LOCAL_SERVER, "--map", "nowhere"), 1, "nowhere");
    assert_fails(ARGUMENTS(LOCAL_SERVER, "--result", scratch.folder), 1, "cannot write to");
    assert_fails(ARGUMENTS(LOCAL_SERVER, "--scenario", solo, "--players", "2"), 1, "need 2 seats");
    scratch_destroy(&scratch);
}

TEST(bad_usage_is_named) {
    assert_fails(ARGUMENTS(TOOL), 2, "a command is needed");
    assert_fails(ARGUMENTS(TOOL, "dance"), 2, "unknown command \"dance\"");
    assert_fails(ARGUMENTS(TOOL, "match", "--mapp", "duel"), 2, "unknown option \"--mapp\"");
    assert_fails(ARGUMENTS(TOOL, "match", "--map", "--seed", "1"), 2, "--map needs a value");
    assert_fails(ARGUMENTS(TOOL, "match", "--seed", "1x"), 2, "not \"1x\"");
    assert_fails(ARGUMENTS(TOOL, "match", "--until", "-1"), 2, "--until takes a number");
    assert_fails(ARGUMENTS(TOOL, "match", "--index", "quad"), 2, "delaunay or grid");
    assert_fails(ARGUMENTS(TOOL, "match", "--ai", "a,,b"), 2, "an empty name");
    assert_fails(ARGUMENTS(TOOL, "match", "--teams", "1,0"), 2, "a team from 1 to 16");
    assert_fails(ARGUMENTS(TOOL, "match", "--teams", "1,1,2"), 2, "each of the 2 seats");
    assert_fails(ARGUMENTS(TOOL, "match", "--map", "a", "--scenario", "b"), 2, "cannot go with");
    assert_fails(ARGUMENTS(TOOL, "match", "--stream", "1"), 2, "a seat and a file");
    assert_fails(ARGUMENTS(TOOL, "match", "--stream", "3", "/dev/null"), 2, "the last is 2");
    assert_fails(ARGUMENTS(TOOL, "match", "--ai", "balanced"), 2, "nobody has an enemy");
    assert_fails(ARGUMENTS(TOOL, "match", "--teams", "1,1"), 2, "nobody has an enemy");
    assert_fails(ARGUMENTS(TOOL, "match", "--ai", "balanced,balanced:insane"), 2, "or hard");
    assert_fails(ARGUMENTS(TOOL, "bot"), 2, "salient-tool bot --help");
    assert_fails(ARGUMENTS(TOOL, "bot", "--join", "127.0.0.1:0"), 2, "HOST:PORT");
    assert_fails(ARGUMENTS(SERVER, "--port", "65536"), 2, "from 0 to 65535");
    assert_fails(ARGUMENTS(LOCAL_SERVER, "--players", "0"), 2, "nobody plays");
}

TEST(each_program_describes_itself) {
    assert_prints(ARGUMENTS(SERVER, "--help"), "--teams");
    assert_prints(ARGUMENTS(SERVER, "--version"), "salient-server " SALIENT_VERSION);
    assert_prints(ARGUMENTS(TOOL, "-h"), "bot");
    assert_prints(ARGUMENTS(TOOL, "match", "--help"), "--stream SEAT FILE");
    assert_prints(ARGUMENTS(TOOL, "--version"), "salient-tool " SALIENT_VERSION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_server_and_two_bots_play_to_the_same_result),
        cmocka_unit_test(a_server_goes_back_to_its_lobby_until_it_is_stopped),
        cmocka_unit_test(a_signal_ends_the_match_with_a_result),
        cmocka_unit_test(a_match_repeats_by_its_seed),
        cmocka_unit_test(an_ai_that_fails_is_named_in_the_result),
        cmocka_unit_test(bad_input_is_named),
        cmocka_unit_test(bad_usage_is_named),
        cmocka_unit_test(each_program_describes_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
