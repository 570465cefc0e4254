#include <uv.h>

#include "client/chores.h"
#include "tests/support/test.h"

typedef struct Gate {
    uv_sem_t opened;
    bool passed;
} Gate;

static void pass(void *user) {
    Gate *gate = user;
    uv_sem_wait(&gate->opened);
    gate->passed = true;
}

static void count(void *user) {
    ++*(int *)user;
}

TEST(a_chore_that_hangs_holds_up_neither_the_caller_nor_the_others) {
    Gate gate = {0};
    uv_sem_init(&gate.opened, 0);
    Chores chores = {0};
    int counted = 0;
    chores_add(&chores, pass, &gate);
    chores_add(&chores, count, &counted);
    while (chores_pending(&chores, count)) {
        uv_sleep(1);
    }
    assert_int_equal(counted, 1);
    assert_true(chores_pending(&chores, pass));
    uv_sem_post(&gate.opened);
    chores_finish(&chores);
    assert_true(gate.passed);
    uv_sem_destroy(&gate.opened);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chore_that_hangs_holds_up_neither_the_caller_nor_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
