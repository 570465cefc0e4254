// Runs each target on its seeds, and on the inputs in found/, each of which once showed a fault.
#include <glob.h>

#include "shared/base/file.h"
#include "shared/base/text.h"
#include "tests/fuzz/target.h"

static void take_seeds(const FuzzTarget *target, void *fixture) {
    Seeds seeds = {0};
    target->sow(fixture, &seeds);
    assert_true(seeds.count > 0);
    for (uint32_t i = 0; i < seeds.count; i++) {
        assert_that(target->take(fixture, bytes_of(&seeds.items[i])),
                    "seed %u does not get past the reader", i);
    }
    seeds_free(&seeds);
}

static void take_found(const FuzzTarget *target, void *fixture) {
    char *pattern = text_format(TEST_SOURCE_DIR "/tests/fuzz/found/%s/*", target->name);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    ByteArray input = {0};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        print_message("%s\n", file_name(found.gl_pathv[i]));
        assert_true(file_read(found.gl_pathv[i], 1 << 20, &input, NULL));
        target->take(fixture, bytes_of(&input));
    }
    array_free(&input);
    globfree(&found);
    free(pattern);
}

static void replay(void **state) {
    const FuzzTarget *target = *state;
    Scratch scratch = scratch_create();
    void *fixture = target_open(target, &scratch);
    take_seeds(target, fixture);
    take_found(target, fixture);
    target->close(fixture);
    scratch_destroy(&scratch);
}

int main(void) {
    const FuzzTarget *const targets[] = {TARGETS};
    struct CMUnitTest tests[COUNT_OF(targets)];
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        tests[i] =
            (struct CMUnitTest){targets[i]->name, replay, .initial_state = (void *)targets[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
