#include "client/play/cues.h"
#include "tests/client/sample.h"

static uint32_t hear_attack(Cues *cues, Sample *sample, PlayerId player, Vec2 place, double now) {
    Event event = {.kind = EVENT_ATTACKED,
                   .type = rules_find_type(sample->rules, "tank"),
                   .player = player,
                   .position = place};
    news_clear(&sample->known->news);
    array_push(&sample->known->news.events, event);
    cues_clear(cues);
    cues_hear(cues, sample->known, now);
    return cues->fresh.count;
}

TEST(one_fight_is_told_of_seldom_and_a_new_one_soon) {
    Sample sample = sample_create();
    Cues cues = {0};
    assert_int_equal(hear_attack(&cues, &sample, ALLY, at(10, 10), 100), 0);
    assert_int_equal(hear_attack(&cues, &sample, ME, at(10, 10), 100), 1);
    assert_string_equal(cues.fresh.items[0].alert.text, "Tank under attack");
    assert_int_equal(hear_attack(&cues, &sample, ME, at(20, 10), 106), 0);
    assert_int_equal(hear_attack(&cues, &sample, ME, at(200, 10), 106), 1);
    cues_free(&cues);
    sample_destroy(&sample);
}

TEST(the_key_steps_back_through_the_places_of_alerts) {
    Cues cues = {0};
    assert_null(cues_visit(&cues, 0));
    static const int PLACES[] = {20, 60, 100, 61};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        cues_alert(&cues, (Alert){ALERT_WARNING, "here", true, at(PLACES[i], 0)}, 1);
    }
    cues_alert(&cues, (Alert){ALERT_NOTE, .text = "nowhere"}, 1);
    static const int VISITS[] = {61, 100, 20, 61, 100};
    for (size_t i = 0; i < COUNT_OF(VISITS); i++) {
        assert_int_equal(cues_visit(&cues, 2)->at.x, VISITS[i] * METRE);
    }
    assert_int_equal(cues_visit(&cues, 60)->at.x, 61 * METRE);

    for (int i = 0; i < 3 * BEACON_COUNT; i++) {
        cues_alert(&cues, (Alert){ALERT_LOSS, NULL, true, at(20 * i, 99)}, 61);
    }
    for (int i = 0; i < 2 * BEACON_COUNT; i++) {
        int expected = 3 * BEACON_COUNT - 1 - i % BEACON_COUNT;
        assert_int_equal(cues_visit(&cues, 62)->at.x, 20 * expected * METRE);
    }
    cues_free(&cues);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_fight_is_told_of_seldom_and_a_new_one_soon),
        cmocka_unit_test(the_key_steps_back_through_the_places_of_alerts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
