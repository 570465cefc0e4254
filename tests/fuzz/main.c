// fuzz_TARGET sow FOLDER               writes the seeds there
// fuzz_TARGET SECONDS [ARGUMENT...]    runs libFuzzer with those, for so much processor time
//
// libFuzzer's own limits go by the clock on the wall, which on a busy machine cuts a run short and
// takes sound inputs for hangs.
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <time.h>

#include "shared/base/text.h"
#include "tests/fuzz/mutation.h"
#include "tests/fuzz/target.h"

enum {
    MOST_SECONDS_EACH = 25
};

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

typedef struct Run {
    Scratch scratch;
    void *fixture;
    int64_t seconds;
} Run;

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): libFuzzer passes no pointer
static Run run;

// libFuzzer hears of that, shows the stack and keeps the input.
static void on_hang(int number) {
    (void)number;
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = MOST_SECONDS_EACH}, NULL);
    TARGET.take(run.fixture, (Bytes){data, size});
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    if (clock() / CLOCKS_PER_SEC >= run.seconds) {
        raise(SIGUSR1); // asks libFuzzer to finish
    }
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    size_t changed =
        TARGET.msgpack && seed % 3 == 0 ? mutation_change_integer(data, size, room, seed) : 0;
    return changed ? changed : LLVMFuzzerMutate(data, size, room);
}

static void sow(const char *folder) {
    Seeds seeds = {0};
    TARGET.sow(run.fixture, &seeds);
    for (uint32_t i = 0; i < seeds.count; i++) {
        char *path = text_format("%s/seed-%u", folder, i);
        part_write((Part){.bytes = bytes_of(&seeds.items[i])}, path);
        free(path);
    }
    seeds_free(&seeds);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    char **words = *argv;
    bool sowing = *argc == 3 && strcmp(words[1], "sow") == 0;
    if (!sowing && (*argc < 2 || !text_to_integer(words[1], &run.seconds))) {
        fprintf(stderr, "Usage: %s sow FOLDER\n       %s SECONDS [ARGUMENT...]\n", *words, *words);
        exit(2);
    }
    run.scratch = scratch_create();
    run.fixture = target_open(&TARGET, &run.scratch);
    if (sowing) {
        sow(words[2]);
        TARGET.close(run.fixture);
        scratch_destroy(&run.scratch);
        exit(0);
    }
    signal(SIGPROF, on_hang);
    words[1] = words[0];
    *argv = words + 1;
    --*argc;
    return 0;
}
