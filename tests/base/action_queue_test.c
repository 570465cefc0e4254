#include "shared/base/action_queue.h"
#include "shared/base/array.h"
#include "shared/base/macros.h"
#include "shared/base/random.h"
#include "tests/support/test.h"

typedef struct Planned {
    Tick due;
    uint32_t number;
} Planned;

typedef ARRAY(Planned) PlannedArray;

// The oracle: the earliest that is due, and of those the first in the list.
static bool take_planned(PlannedArray *planned, Tick now, uint32_t *number) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < planned->count; i++) {
        best = planned->items[i].due < planned->items[best].due ? i : best;
    }
    if (planned->count == 0 || planned->items[best].due > now) {
        return false;
    }
    *number = planned->items[best].number;
    array_remove_range(planned, best, 1);
    return true;
}

static void copy_action(void *queue, Tick due, Action action) {
    action_queue_schedule(queue, due, action);
}

TEST(actions_run_by_due_tick_then_insertion_and_survive_a_copy) {
    static const int32_t delays[] = {-5, 0, 1, 2, 255, 256, 257, 512, 700};
    Random random = {1};
    ActionQueue *queue = action_queue_create();
    PlannedArray planned = {0};
    uint32_t next = 0;
    for (Tick now = 10; now < 3000; now += (Tick)random_between(&random, 0, 3)) {
        for (int burst = now % 97 ? 2 : 130;; burst--) {
            Action action;
            uint32_t expected = 0;
            bool due = take_planned(&planned, now, &expected);
            assert_int_equal(action_queue_pop_due(queue, now, &action), due);
            assert_true(!due || action.subject == expected);
            if (burst > 0) {
                Tick when = now + delays[random_between(&random, 0, COUNT_OF(delays) - 1)];
                action_queue_schedule(queue, when, (Action){.subject = next});
                array_push(&planned, (Planned){MAX(when, now + 1), next++});
            } else if (!due) {
                break;
            }
        }
        assert_int_equal(action_queue_count(queue), planned.count);
        if (now % 211 == 0) {
            ActionQueue *copy = action_queue_create();
            action_queue_visit(queue, copy_action, copy);
            action_queue_destroy(queue);
            queue = copy;
        }
    }
    array_free(&planned);
    action_queue_destroy(queue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actions_run_by_due_tick_then_insertion_and_survive_a_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
