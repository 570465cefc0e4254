// Replays through the real salient-tool and salient-server.
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include <glob.h>

#include "tests/replay/shoot.h"
#include "tests/support/programs.h"

static Process run(const char *const *arguments) {
    Process process = process_start(arguments);
    assert_exits(&process, 0);
    return process;
}

static void assert_report(const char *const *arguments, const char *part, bool present) {
    Process process = run(arguments);
    assert_that((strstr(process_output(&process), part) != NULL) == present, "%s in %s", part,
                process_output(&process));
    process_free(&process);
}

TEST(a_recorded_match_is_the_same_match_and_can_be_looked_into) {
    Scratch scratch = scratch_create();
    const char *raid = raid_scenario(&scratch), *path = scratch_path(&scratch, "مباراة 1.replay");
    Process plain = run(ARGUMENTS(TOOL, "match", "--scenario", raid));
    char hash[32] = "";
    memcpy(hash, strstr(process_output(&plain), "\"hash\""), 26);
    assert_report(ARGUMENTS(TOOL, "match", "--scenario", raid, "--record", path), hash, true);
    process_free(&plain);

    const char *relay = "{\"type\": \"relay\", \"player\": 2, \"x\": 150.000, \"y\": 10.000";
    assert_report(ARGUMENTS(TOOL, "replay", path, "--at", "12.5"), "{\"seconds\": 12.50,", true);
    assert_report(ARGUMENTS(TOOL, "replay", path, "--at", "0"), relay, true);
    assert_report(ARGUMENTS(TOOL, "replay", path, "--at", "40"), relay, false);
    assert_report(ARGUMENTS(TOOL, "replay", path, "--at", "40", "--team", "1"), relay, true);
    assert_report(ARGUMENTS(TOOL, "replay", path, "--at", "9999"), "{\"seconds\": 45.00,", true);
    assert_fails(ARGUMENTS(TOOL, "replay", path, "--team", "2"), 1, "it has no team 2");
    assert_fails(ARGUMENTS(TOOL, "replay", path, "--at", "-1"), 2, "--at");
    assert_fails(ARGUMENTS(TOOL, "replay", raid), 1, "raid.lua: it is not a Salient replay");
    assert_fails(ARGUMENTS(TOOL, "replay", scratch.folder), 1, "it is not a file");
    assert_fails(ARGUMENTS(TOOL, "replay"), 2, "file is needed");
    scratch_destroy(&scratch);
}

TEST(a_replay_that_cannot_be_written_fails_the_run) {
    assert_fails(ARGUMENTS(TOOL, "match", "--record", "/nowhere/x.replay"), 1, "/nowhere/x.replay");
    Process full = process_start(ARGUMENTS(TOOL, "match", "--until", "1", "--record", "/dev/full"));
    assert_exits(&full, 1);
    assert_contains(process_errors(&full), "/dev/full: cannot write: No space left");
    process_free(&full);
}

// Gives the one that is there, once it goes so far. The caller frees it.
static char *await_recording(const char *pattern, Tick tick) {
    for (int tries = 0; tries < PATIENCE * 100; tries++, usleep(10000)) {
        glob_t found = {0};
        ReplaySummary summary;
        bool there = glob(pattern, 0, NULL, &found) == 0 &&
                     replay_read_summary(found.gl_pathv[0], &summary, NULL) &&
                     summary.ending.tick >= tick;
        char *path = there ? strdup(found.gl_pathv[0]) : NULL;
        globfree(&found);
        if (path) {
            return path;
        }
    }
    fail_msg("nothing was recorded as %s", pattern);
    abort();
}

TEST(a_servers_replay_plays_while_it_is_written_and_after_a_kill) {
    Scratch scratch = scratch_create();
    char address[ADDRESS_TEXT_SIZE];
    Process server = start_server(
        ARGUMENTS(LOCAL_SERVER, "--players", "0", "--ai", "balanced,balanced", "--speed", "30",
                  "--replays", scratch_path(&scratch, "new"), "--saves", scratch.folder),
        address);
    char *path = await_recording(scratch_path(&scratch, "new/*.replay"), 200);
    assert_true(replay_is_in_use(path));
    assert_report(ARGUMENTS(TOOL, "replay", path, "--at", "10"), "{\"seconds\": 10.00,", true);
    kill(server.id, SIGKILL);
    assert_exits(&server, 128 + SIGKILL);
    assert_false(replay_is_in_use(path));
    assert_report(ARGUMENTS(TOOL, "replay", path), "\"whole\": false", true);
    free(path);
    process_free(&server);
    scratch_destroy(&scratch);
}

TEST(a_server_that_plays_once_waits_to_hand_its_record_to_a_bot) {
    Scratch scratch = scratch_create();
    const char *path = scratch_path(&scratch, "bot.replay");
    char address[ADDRESS_TEXT_SIZE];
    Process server = start_server(ARGUMENTS(LOCAL_SERVER, "--once", "--speed", "100", "--scenario",
                                            raid_scenario(&scratch), "--saves", scratch.folder),
                                  address);
    assert_report(ARGUMENTS(TOOL, "bot", "--join", address, "--record", path), "\"winner\": 1",
                  true);
    assert_exits(&server, 0);
    assert_contains(process_errors(&server), "/servers/0/replays/2");
    assert_report(ARGUMENTS(TOOL, "replay", path, "--at", "1", "--team", "3"),
                  "\"headquarters\", \"player\": 2", true);
    process_free(&server);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_match_is_the_same_match_and_can_be_looked_into),
        cmocka_unit_test(a_replay_that_cannot_be_written_fails_the_run),
        cmocka_unit_test(a_servers_replay_plays_while_it_is_written_and_after_a_kill),
        cmocka_unit_test(a_server_that_plays_once_waits_to_hand_its_record_to_a_bot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
