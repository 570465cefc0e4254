#include "tests/support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <uv.h>

#include "tests/support/test.h"

const char GAME[] = TEST_BIN_DIR "/salient";
const char SERVER[] = TEST_BIN_DIR "/salient-server";
const char TOOL[] = TEST_BIN_DIR "/salient-tool";
const char DIRECTORY[] = TEST_BIN_DIR "/salient-directory";

enum {
    STREAMS = 2,
    POLL_MS = 20
};

Process process_start(const char *const *arguments) {
    int ends[STREAMS][2];
    for (int i = 0; i < STREAMS; i++) {
        assert_int_equal(uv_pipe(ends[i], 0, 0), 0);
    }
    pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(ends[0][1], STDOUT_FILENO);
        dup2(ends[1][1], STDERR_FILENO);
        execvp(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    close(ends[0][1]);
    close(ends[1][1]);
    return (Process){.id = id, .pipes = {ends[0][0], ends[1][0]}};
}

// False when nothing came.
static bool read_some(Process *process) {
    struct pollfd waits[STREAMS] = {{process->pipes[0], POLLIN, 0}, {process->pipes[1], POLLIN, 0}};
    if (poll(waits, STREAMS, POLL_MS) <= 0) {
        return false;
    }
    for (int i = 0; i < STREAMS; i++) {
        uint8_t chunk[4096];
        ssize_t size = waits[i].revents ? read(waits[i].fd, chunk, sizeof chunk) : -1;
        if (size > 0) {
            array_append(&process->heard[i], chunk, (size_t)size);
            array_reserve(&process->heard[i], process->heard[i].count + 1); // a zero ends the text
        } else if (size == 0) {
            close(process->pipes[i]);
            process->pipes[i] = -1;
        }
    }
    return true;
}

void process_poll(Process *process) {
    read_some(process);
}

static uint64_t deadline_in(int seconds) {
    return uv_hrtime() + (uint64_t)seconds * 1000000000U;
}

bool process_await(Process *process, const char *text, int seconds) {
    uint64_t deadline = deadline_in(seconds);
    while (!strstr(process_output(process), text)) {
        if (process->pipes[0] < 0 || uv_hrtime() > deadline) {
            return false;
        }
        read_some(process);
    }
    return true;
}

int process_finish(Process *process, int seconds) {
    assert_true(process->id > 0);
    uint64_t deadline = deadline_in(seconds);
    int status = 0;
    while (waitpid(process->id, &status, WNOHANG) == 0) {
        if (uv_hrtime() > deadline) {
            kill(process->id, SIGKILL);
        }
        read_some(process);
    }
    while (read_some(process)) {
    }
    process->id = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void process_free(Process *process) {
    if (process->id > 0) {
        process_finish(process, 0);
    }
    for (int i = 0; i < STREAMS; i++) {
        if (process->pipes[i] >= 0) {
            close(process->pipes[i]);
        }
        array_free(&process->heard[i]);
    }
}

const char *process_output(const Process *process) {
    return process->heard[0].items ? (const char *)process->heard[0].items : "";
}

const char *process_errors(const Process *process) {
    return process->heard[1].items ? (const char *)process->heard[1].items : "";
}
