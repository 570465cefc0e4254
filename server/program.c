#include "server/program.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <malloc.h>

// glibc raises these whenever a large block is freed. A world's reserved arrays would then come
// from a thread's arena, be cleared in full, and stay resident: each save makes a world, to check
// itself.
static void return_large_blocks(void) {
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
}

void program_begin(void) {
    return_large_blocks();
    // One that was closed would lend its number to the next file or socket.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); // a quota then fails the write, as a full disk does
    setvbuf(stdout, NULL, _IOLBF, 0);
}

bool program_open_loop(uv_loop_t *loop, Error *error) {
    int status = uv_loop_init(loop);
    return status == 0 || error_set(error, "cannot start an event loop: %s", uv_strerror(status));
}

void program_print_result(const MatchResult *result) {
    char *json = result_to_json(result);
    fputs(json, stdout);
    free(json);
}

void stop_signals_open(StopSignals *signals, uv_loop_t *loop, uv_signal_cb stop, void *user) {
    uv_signal_init(loop, &signals->interrupt);
    uv_signal_init(loop, &signals->terminate);
    signals->interrupt.data = signals->terminate.data = user;
    uv_signal_start_oneshot(&signals->interrupt, stop, SIGINT);
    uv_signal_start(&signals->terminate, stop, SIGTERM);
}

void stop_signals_close(StopSignals *signals) {
    uv_close((uv_handle_t *)&signals->interrupt, NULL);
    uv_close((uv_handle_t *)&signals->terminate, NULL);
    signal(SIGTERM, SIG_IGN); // the last words have yet to go
}

int program_fail(const char *name, const Error *error) {
    fprintf(stderr, "%s: %s\n", name, error->message);
    return EXIT_FAILURE;
}

int program_fail_usage(const char *name, const Arguments *arguments) {
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", name, arguments->error.message, name);
    return EXIT_USAGE;
}

int program_end(const char *name, int code) {
    if (code == EXIT_SUCCESS && (fflush(stdout) != 0 || ferror(stdout))) {
        return program_fail(name, &(Error){"standard output could not be written"});
    }
    return code;
}
