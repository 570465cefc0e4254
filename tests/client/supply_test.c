#include "client/hud/supply_notice.h"
#include "tests/client/sample.h"
#include "tests/gui/sketch.h"

typedef struct Step {
    double now;
    uint8_t cut_off;
    int32_t income;
    const char *alert; // how it starts, or NULL for none
} Step;

static void follow(const Step *steps, size_t count) {
    Sample sample = sample_create();
    Gui *gui = create();
    SupplyNotice notice = {0};
    supply_notice_build(&notice, &gui->root);
    Play play = {.known = sample.known};
    Account *account = &sample.known->observation.standing.accounts[ME];
    for (const Step *step = steps; step < steps + count; step++) {
        play.now = step->now;
        account->cut_off = step->cut_off;
        account->income = step->income;
        supply_notice_update(&notice, &play);
        assert_int_equal(notice.panel->hidden, step->cut_off == 0);
        assert_that(play.cues.fresh.count == (step->alert != NULL), "%u alerts at %g s",
                    play.cues.fresh.count, step->now);
        if (step->alert) {
            assert_contains(play.cues.fresh.items[0].alert.text, step->alert);
        }
        cues_clear(&play.cues);
    }
    cues_free(&play.cues);
    gui_destroy(gui);
    sample_destroy(&sample);
}

TEST(supply_is_restored_when_the_last_extractor_is_back) {
    static const Step STEPS[] = {{0, 0, 30, NULL},
                                 {10, 2, 10, "2 extractors cut off"},
                                 {20, 1, 20, NULL},
                                 {30, 0, 30, "Supply is restored"},
                                 {40, 0, 40, NULL}};
    follow(STEPS, COUNT_OF(STEPS));
}

TEST(losing_the_extractor_that_was_cut_off_restores_nothing) {
    static const Step STEPS[] = {
        {0, 0, 30, NULL}, {10, 1, 20, "1 extractor cut"}, {20, 0, 20, NULL}};
    follow(STEPS, COUNT_OF(STEPS));
}

TEST(a_link_that_comes_and_goes_is_told_of_seldom) {
    static const Step STEPS[] = {{0, 1, 20, "cut off"},
                                 {1, 0, 30, NULL},
                                 {2, 1, 20, NULL},
                                 {3, 0, 30, NULL},
                                 {9, 0, 30, "Supply is restored"}};
    follow(STEPS, COUNT_OF(STEPS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(supply_is_restored_when_the_last_extractor_is_back),
        cmocka_unit_test(losing_the_extractor_that_was_cut_off_restores_nothing),
        cmocka_unit_test(a_link_that_comes_and_goes_is_told_of_seldom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
