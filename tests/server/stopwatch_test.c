#include "server/match/stopwatch.h"
#include "tests/support/test.h"

TEST(the_percentile_is_close_at_any_scale) {
    for (uint64_t unit = 1; unit < 1ULL << 40; unit *= 7) {
        Stopwatch stopwatch = {0};
        for (uint64_t i = 1; i <= 1000; i++) {
            stopwatch_add(&stopwatch, i == 1000 ? 500500 * unit : i * unit);
        }
        TickTimes times = stopwatch_times(&stopwatch);
        assert_int_equal(times.mean, 1000 * unit);
        assert_in_range(times.p99, 990 * unit, 990 * unit * 33 / 32);
        assert_int_equal(times.max, 500500 * unit);
    }
}

TEST(no_ticks_took_no_time) {
    TickTimes times = stopwatch_times(&(Stopwatch){0});
    assert_true(times.mean == 0 && times.p99 == 0 && times.max == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_percentile_is_close_at_any_scale),
        cmocka_unit_test(no_ticks_took_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
