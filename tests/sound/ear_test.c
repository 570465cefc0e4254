#include "tests/sound/studio.h"

static const char *heard(const Studio *studio, uint32_t index) {
    assert_true(index < studio->ear.programme.onsets.count);
    return studio->bank->patches.items[studio->ear.programme.onsets.items[index].patch].name;
}

static Manner hear_tank(Studio *studio, Vec2 place) {
    studio_wait(studio, 1);
    studio_fire(studio, "tank", place);
    return studio_frame(studio) ? studio->ear.programme.onsets.items[0].manner : (Manner){0};
}

TEST(a_shot_is_placed_by_the_camera) {
    Studio *studio = studio_create(NULL);
    Manner middle = hear_tank(studio, at(128, 128));
    assert_string_equal(heard(studio, 0), "cannon");
    assert_true(middle.gain > 0.6 && fabsf(middle.pan) < 0.01 && middle.haze < 0.1);
    assert_true(hear_tank(studio, at(168, 128)).pan > 0.5);
    assert_true(hear_tank(studio, at(88, 128)).pan < -0.5);
    Manner beyond = hear_tank(studio, at(250, 128));
    assert_true(beyond.gain > 0 && beyond.gain < middle.gain / 5 && beyond.haze > 0.3);

    camera_turn(&studio->camera, (float)M_PI);
    assert_true(hear_tank(studio, at(168, 128)).pan < -0.5);
    camera_show_whole_map(&studio->camera);
    Manner aloft = hear_tank(studio, at(128, 128));
    assert_true(aloft.gain < middle.gain / 2 && aloft.haze > 0.6);
    assert_true(studio->ear.programme.rumble > 0.1);
    camera_set_distance(&studio->camera, 30);
    camera_look_at(&studio->camera, 10, 10);
    assert_true(hear_tank(studio, at(250, 250)).gain == 0);
    studio_destroy(studio);
}

TEST(a_shot_waits_for_the_picture_and_old_news_is_dropped) {
    Studio *studio = studio_create(NULL);
    studio_fire(studio, "tank", at(128, 128))->tick += 3;
    assert_int_equal(studio_wait(studio, 0.12), 0);
    studio->sample.known->pace.paused = true;
    assert_int_equal(studio_wait(studio, 5), 0);
    assert_true(studio->ear.programme.paused);
    studio->sample.known->pace.paused = false;
    assert_int_equal(studio_wait(studio, 0.1), 1);

    studio_wait(studio, 5);
    studio_fire(studio, "tank", at(128, 128))->tick -= 2 * TICKS_PER_SECOND;
    assert_int_equal(studio_wait(studio, 1), 0);
    studio_destroy(studio);
}

TEST(nothing_is_heard_through_the_fog) {
    Studio *studio = studio_create(NULL);
    studio_fog(studio);
    Random random = {1};
    studio->beam.builder = sample_add(&studio->sample, ENEMY, "builder", at(128, 128));
    for (int frame = 0; frame < FRAME_RATE; frame++) {
        studio_fight(studio, &random, at(128, 128), 50);
        studio_fire(studio, "tank", at(60, 128))->shooter = 0; // it flies in from the fog
        assert_int_equal(studio_frame(studio), 0);
        assert_true(studio->ear.programme.rumble == 0);
        assert_int_equal(studio->ear.programme.mood, MOOD_CALM);
    }
    assert_true(hear_tank(studio, at(60, 128)).gain > 0);

    Event loss = {(Tick)studio->clock, EVENT_DESTROYED, .player = ME, .position = at(128, 128)};
    loss.type = rules_find_type(studio->sample.rules, "factory");
    array_push(&studio->sample.known->news.events, loss);
    studio_frame(studio);
    assert_string_equal(heard(studio, 0), "demolition");
    studio_destroy(studio);
}

TEST(a_sound_keeps_its_gap_at_any_speed_and_the_nearest_wins) {
    Studio *studio = studio_create(NULL);
    studio->sample.known->pace.speed = 8 * SPEED_NORMAL;
    uint32_t onsets = 0;
    for (int frame = 0; frame < 2 * FRAME_RATE; frame++) {
        studio_fire(studio, "tank", at(60, 128));
        studio_fire(studio, "tank", at(140, 128));
        studio_fire(studio, "tank", at(70, 128));
        if (studio_frame(studio) > 0) {
            onsets += studio->ear.programme.onsets.count;
            assert_true(studio->ear.programme.onsets.items[0].manner.pan > 0);
        }
    }
    const PatchArray *patches = &studio->bank->patches;
    float most = 2 / patches->items[patch_find(patches, "cannon")].gap;
    assert_in_range(onsets, (uint32_t)(most / 2), (uint32_t)most);
    studio_destroy(studio);
}

TEST(work_is_heard_while_the_match_runs) {
    Studio *studio = studio_create(NULL);
    studio->beam.builder = sample_add(&studio->sample, ME, "builder", at(128, 128));
    studio->beam.kind = BEAM_RECLAIM;
    studio_frame(studio);
    assert_string_equal(heard(studio, 0), "reclaim");
    assert_true(studio_wait(studio, 3) >= 4);
    studio->sample.known->pace.paused = true;
    assert_int_equal(studio_wait(studio, 3), 0);
    studio_destroy(studio);
}

TEST(one_unit_answers_each_order_and_each_alert_has_a_sound_of_its_own) {
    Studio *studio = studio_create(NULL);
    for (OrderKind order = 0; order < ORDER_KIND_COUNT; order++) {
        array_push(&studio->cues.fresh, (Cue){CUE_SELECTED, .type = 0});
        array_push(&studio->cues.fresh, (Cue){CUE_ORDERED, 0, .order = order});
        array_push(&studio->cues.fresh, (Cue){CUE_ORDERED, 1, .order = order});
        assert_int_equal(studio_frame(studio), 1);
        assert_contains(heard(studio, 0), order == ORDER_ATTACK ? "order_attack" : "order");
        studio_wait(studio, 0.1);
    }
    for (AlertKind kind = 0; kind < ALERT_KIND_COUNT; kind++) {
        cues_alert(&studio->cues, (Alert){.kind = kind}, 0);
        cues_alert(&studio->cues, (Alert){.kind = kind}, 0);
    }
    assert_int_equal(studio_frame(studio), ALERT_KIND_COUNT);
    studio_destroy(studio);
}

static Mood skirmish(Studio *studio, int tanks, int volleys) {
    for (int i = 0; i < volleys * tanks; i++) {
        studio_fire(studio, "tank", at(128, 128));
        studio_wait(studio, 1.6 / tanks);
    }
    return studio->ear.programme.mood;
}

TEST(the_music_rises_with_the_fighting_and_falls_slowly) {
    Studio *studio = studio_create(NULL);
    const Programme *programme = &studio->ear.programme;
    assert_int_equal(programme->music, MUSIC_MENU);
    studio_wait(studio, 1);
    assert_int_equal(programme->music, MUSIC_MATCH);
    assert_int_equal(programme->mood, MOOD_CALM);
    assert_int_equal(skirmish(studio, 3, 20), MOOD_TENSION);
    assert_int_equal(skirmish(studio, 12, 2), MOOD_BATTLE);
    assert_int_equal(skirmish(studio, 3, 20), MOOD_BATTLE);
    studio_wait(studio, 8);
    studio->sample.known->pace.paused = true;
    studio_wait(studio, 60);
    assert_int_equal(programme->mood, MOOD_BATTLE);
    studio->sample.known->pace.paused = false;
    studio_wait(studio, 10);
    assert_int_equal(programme->mood, MOOD_TENSION);
    studio_wait(studio, 20);
    assert_int_equal(programme->mood, MOOD_CALM);

    Standing *standing = &studio->sample.known->observation.standing;
    standing->over = true;
    standing->accounts[ME].outcome = OUTCOME_LOST;
    studio_frame(studio);
    assert_int_equal(programme->music, MUSIC_DEFEAT);
    standing->accounts[ME].outcome = OUTCOME_WON;
    studio_frame(studio);
    assert_int_equal(programme->music, MUSIC_VICTORY);
    ear_leave_match(&studio->ear);
    assert_int_equal(programme->music, MUSIC_MENU);
    studio_destroy(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_is_placed_by_the_camera),
        cmocka_unit_test(a_shot_waits_for_the_picture_and_old_news_is_dropped),
        cmocka_unit_test(nothing_is_heard_through_the_fog),
        cmocka_unit_test(a_sound_keeps_its_gap_at_any_speed_and_the_nearest_wins),
        cmocka_unit_test(work_is_heard_while_the_match_runs),
        cmocka_unit_test(one_unit_answers_each_order_and_each_alert_has_a_sound_of_its_own),
        cmocka_unit_test(the_music_rises_with_the_fighting_and_falls_slowly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
