#include <math.h>

#include "ai/sandbox/series.h"
#include "shared/base/random.h"
#include "tests/support/test.h"

static void assert_close(double ours, double theirs, double scale) {
    assert_that(fabs(ours - theirs) <= 1e-14 * scale, "%.17g is not %.17g", ours, theirs);
}

TEST(each_agrees_with_the_c_library) {
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        double x = ldexp(2 * random_fraction(&random) - 1, random_between(&random, -12, 9));
        double y = 8 * random_fraction(&random) - 4;
        assert_close(series_sin(x), sin(x), 1);
        assert_close(series_cos(x), cos(x), 1);
        assert_close(series_atan2(y, x), atan2(y, x), 1);
        assert_close(series_exp(x), exp(x), exp(x));
        assert_close(series_log(fabs(x)), log(fabs(x)), 1);
        assert_close(series_power(fabs(x), y), pow(fabs(x), y), 4 * pow(fabs(x), y));
    }
}

TEST(the_edges_are_as_in_the_c_library) {
    assert_true(isnan(series_sin(INFINITY)) && isnan(series_log(-1)) && isnan(series_exp(NAN)));
    assert_true(isnan(series_power(-8, 0.3)) && isnan(series_atan2(NAN, 1)));
    assert_true(series_exp(1e9) == INFINITY && series_exp(-1e9) == 0 && series_log(0) == -INFINITY);
    assert_true(series_power(0, 0) == 1 && series_power(0, 1.5) == 0 && series_power(-2, 3) == -8);
    assert_true(series_atan2(0, 0) == 0 && series_atan2(-1, 0) == -M_PI_2);
    assert_true(fabs(series_cos(1e300)) <= 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_agrees_with_the_c_library),
        cmocka_unit_test(the_edges_are_as_in_the_c_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
