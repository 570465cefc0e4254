// A wrong curve would change no answer, only the speed, so no other test would notice.
#include "shared/spatial/layout.h"
#include "tests/support/test.h"

enum {
    SIDE = 32
};

TEST(the_curve_steps_from_each_square_to_one_beside_it) {
    for (Fixed spacing = METRE; spacing <= 64 * METRE; spacing *= 2) {
        Vec2 points[SIDE * SIDE];
        IndexArray order = {0};
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            points[i] = (Vec2){i % SIDE * spacing, i / SIDE * spacing};
            array_push(&order, i);
        }
        Layout layout = {0};
        layout_sort(&layout, points, &order);
        for (uint32_t i = 1; i < order.count; i++) {
            assert_int_equal(vec2_distance(points[order.items[i - 1]], points[order.items[i]]),
                             spacing);
        }
        layout_free(&layout);
        array_free(&order);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_curve_steps_from_each_square_to_one_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
