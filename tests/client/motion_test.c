#include "client/play/motion.h"
#include "shared/base/macros.h"
#include "shared/base/random.h"
#include "tests/support/test.h"

enum {
    ID = 1,
    STEP = METRE / 4 // a tick
};

static const double SPEED = 5; // metres a second

static void observe(Motion *motion, Tick tick, Thing thing, double now) {
    motion_aim(motion, &(Observation){.tick = tick, .things = {&thing, 1, 1}}, now);
}

typedef struct Ride {
    double slowest, fastest; // as parts of the true speed
    double lag;              // the most, in seconds
} Ride;

// Watches a thing drive straight for a minute, and judges the second half.
static Ride watch(double frame_rate, double jitter, double loss) {
    Motion motion = {0};
    Random random = {7};
    Ride ride = {.slowest = 1, .fastest = 1};
    Tick next = 0;
    double due = 0;
    double last = 0;
    for (int frame = 0; frame < 60 * frame_rate; frame++) {
        double now = frame / frame_rate;
        while (due <= now) {
            if (next == 0 || random_fraction(&random) >= loss) {
                observe(&motion, next,
                        (Thing){.id = ID, .position.x = (Fixed)next * STEP, .velocity.x = STEP},
                        due);
            }
            due = tick_to_seconds(++next) + jitter * random_fraction(&random);
        }
        motion_advance(&motion, now, 1 / frame_rate, TICKS_PER_SECOND);
        double x = motion_pose(&motion, ID).at.x;
        if (now > 30) {
            ride.slowest = fmin(ride.slowest, (x - last) * frame_rate / SPEED);
            ride.fastest = fmax(ride.fastest, (x - last) * frame_rate / SPEED);
            ride.lag = fmax(ride.lag, now - x / SPEED);
        }
        last = x;
    }
    motion_free(&motion);
    return ride;
}

TEST(movement_is_even_at_any_frame_rate) {
    static const double RATES[] = {7, 19, 30, 60, 144, 240};
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        Ride ride = watch(RATES[i], 0, 0);
        assert_that(ride.slowest > 0.99 && ride.fastest < 1.01 && ride.lag < 0.1,
                    "at %g: from %g to %g, %g s behind", RATES[i], ride.slowest, ride.fastest,
                    ride.lag);
    }
}

TEST(a_bad_line_costs_delay_and_not_smoothness) {
    Ride ride = watch(60, 0.06, 0.05);
    assert_that(ride.slowest > 0.5 && ride.fastest < 1.2 && ride.lag < 0.35,
                "from %g to %g, %g s behind", ride.slowest, ride.fastest, ride.lag);
}

TEST(a_turn_goes_the_short_way_and_a_pause_comes_to_rest_on_the_truth) {
    Motion motion = {0};
    observe(&motion, 0, (Thing){.id = ID, .heading = FULL_TURN - 1000}, 0);
    observe(&motion, 2, (Thing){.id = ID, .heading = 1000, .position.x = METRE}, 0.1);
    for (int frame = 0; frame < 120; frame++) {
        motion_advance(&motion, 0.1 + frame / 60.0, 1 / 60.0, 0);
        assert_true(abs(angle_between(0, motion_pose(&motion, ID).heading)) <= 1000);
    }
    assert_float_equal(motion_pose(&motion, ID).at.x, 1, 0);
    motion_free(&motion);
}

TEST(nothing_jumps_after_a_pause_or_a_change_of_speed) {
    static const double SPEEDS[] = {1, 0, 1, 1.5, 2, 0, 2, 1, 0.5, 0.25, 1}; // for 5 s each
    Motion motion = {0};
    double ticks = 0, last = 0, former = 1;
    for (int frame = 0; frame < (int)COUNT_OF(SPEEDS) * 300; frame++) {
        double now = frame / 60.0, speed = SPEEDS[frame / 300];
        former = frame >= 300 ? SPEEDS[frame / 300 - 1] : former;
        Tick before = (Tick)ticks;
        ticks += speed * TICKS_PER_SECOND / 60;
        if (frame == 0 || (Tick)ticks > before) {
            Thing thing = {.id = ID, .position.x = (Fixed)ticks * STEP, .velocity.x = STEP};
            observe(&motion, (Tick)ticks, thing, now);
        }
        motion_advance(&motion, now, 1 / 60.0, speed * TICKS_PER_SECOND);
        double x = motion_pose(&motion, ID).at.x;
        double shown = (x - last) * 60 / SPEED;
        assert_that(shown > -0.01 && shown < 1.3 * fmax(speed, former), "%g at %g s", shown, now);
        last = x;
    }
    assert_true(fabs(last - ticks * STEP / METRE) < 2);
    motion_free(&motion);
}

TEST(a_newcomer_in_an_old_slot_does_not_slide_in) {
    Motion motion = {0};
    ThingId newcomer = ID + HANDLE_CAPACITY;
    observe(&motion, 0, (Thing){.id = ID}, 0);
    observe(&motion, 1, (Thing){.id = newcomer, .position.x = 90 * METRE}, 0.05);
    assert_float_equal(motion_pose(&motion, newcomer).at.x, 90, 0);
    motion_free(&motion);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(movement_is_even_at_any_frame_rate),
        cmocka_unit_test(a_bad_line_costs_delay_and_not_smoothness),
        cmocka_unit_test(a_turn_goes_the_short_way_and_a_pause_comes_to_rest_on_the_truth),
        cmocka_unit_test(nothing_jumps_after_a_pause_or_a_change_of_speed),
        cmocka_unit_test(a_newcomer_in_an_old_slot_does_not_slide_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
