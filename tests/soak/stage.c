#include "tests/soak/stage.h"

#include <inttypes.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "shared/base/text.h"
#include "tests/support/test.h"

static const char SCENARIO[] = TEST_SOURCE_DIR "/tests/soak/soak.lua";

static Process start(Stage *stage, Terms terms, const char *console) {
    char until[24], speed[24], seed[24], people[24];
    snprintf(until, sizeof until, "%" PRId64, terms.minutes * 60);
    snprintf(speed, sizeof speed, "%" PRId64, terms.speed);
    snprintf(seed, sizeof seed, "%" PRId64, terms.seed);
    snprintf(people, sizeof people, "%d", STAGE_PEOPLE);
    return process_start(ARGUMENTS(
        "sh", "-c", "exec \"$@\" <>\"$0\"", console, SERVER, "--bind", "127.0.0.1", "--port", "0",
        "--once", "--validate", "--scenario", SCENARIO, "--players", people, "--ai",
        "balanced,rusher,turtle,expander,balanced:hard,balanced:easy", "--ai-host", "any",
        "--newcomers", "yes", "--until", until, "--speed", speed, "--seed", seed, "--autosave", "5",
        "--saves", scratch_path(&stage->scratch, "saves"), "--save", stage->save, "--record",
        stage->replay));
}

Stage stage_open(Terms terms) {
    Stage stage = {.scratch = scratch_create()};
    setenv("SALIENT_LAN", "loopback", 1);
    static const char *const HOMES[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                        "XDG_CACHE_HOME"};
    for (size_t i = 0; i < COUNT_OF(HOMES); i++) {
        setenv(HOMES[i], scratch_path(&stage.scratch, HOMES[i]), 1);
    }
    stage.save = scratch_path(&stage.scratch, "end.save");
    stage.replay = scratch_path(&stage.scratch, "soak.replay");
    const char *console = scratch_path(&stage.scratch, "console");
    assert_int_equal(mkfifo(console, 0600), 0);
    stage.server = start(&stage, terms, console);
    stage.console = fopen(console, "r+e");
    assert_non_null(stage.console);
    assert_that(process_await(&stage.server, "\n", STAGE_PATIENCE), "%s",
                process_errors(&stage.server));
    const char *colon = strchr(process_output(&stage.server), ':');
    assert_non_null(colon);
    stage.port = (uint16_t)strtol(colon + 1, NULL, 10);
    return stage;
}

void stage_close(Stage *stage) {
    fclose(stage->console);
    process_free(&stage->server);
    scratch_destroy(&stage->scratch);
}

// A client that is dropped for a bad message dials again, so only the log shows that.
static void check_log(const Stage *stage, bool failed) {
    static const char *const FAULTS[] = {
        "error: ",          "a reflex of",  " failed: ",        "the server sent ",
        "the client sent ", "was too long", "cannot run the AI"};
    const char *log = process_errors(&stage->server);
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        failed |= strstr(log, FAULTS[i]) != NULL;
    }
    if (failed) {
        fputs(log, stderr);
        fail_msg("the server has failed; its files are in %s", stage->scratch.folder);
    }
}

void stage_check(Stage *stage) {
    Process *server = &stage->server;
    struct pollfd waits[] = {{server->pipes[0], POLLIN, 0}, {server->pipes[1], POLLIN, 0}};
    if (poll(waits, COUNT_OF(waits), 0) > 0) {
        process_poll(server);
        check_log(stage, false);
    }
    siginfo_t ended = {0};
    if (server->id && waitid(P_PID, (id_t)server->id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
        ended.si_pid) {
        stage_finish(stage);
    }
}

void stage_finish(Stage *stage) {
    if (stage->server.id) {
        int code = process_finish(&stage->server, STAGE_PATIENCE);
        if (code != 0) {
            fprintf(stderr, "The server's exit code is %d.\n", code);
        }
        check_log(stage, code != 0);
    }
}

void stage_command(Stage *stage, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stage->console, format, arguments);
    va_end(arguments);
    fputc('\n', stage->console);
    assert_int_equal(fflush(stage->console), 0);
}

uint32_t stage_count(const Stage *stage, const char *text) {
    uint32_t count = 0;
    for (const char *at = process_errors(&stage->server); (at = strstr(at, text)); at++) {
        count++;
    }
    return count;
}
