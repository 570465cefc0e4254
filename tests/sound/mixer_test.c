#include "tests/sound/studio.h"

enum {
    FRAME = MIX_RATE / FRAME_RATE
};

typedef struct Levels {
    float peak;
    double power[2]; // of each side
} Levels;

// Runs the studio through a mixer, with so many shots in each frame.
static Levels record(Studio *studio, Mixer *mixer, double seconds, int shots) {
    Levels levels = {0};
    Random random = {7};
    int frames = (int)(seconds * FRAME_RATE);
    for (int frame = 0; frame < frames; frame++) {
        studio_fight(studio, &random, at(128, 128), shots);
        studio_frame(studio);
        mixer_take(mixer, &studio->ear.programme);
        float out[2 * FRAME];
        mixer_render(mixer, out, FRAME);
        for (int i = 0; i < 2 * FRAME; i++) {
            assert_true(isfinite(out[i]));
            levels.peak = MAX(levels.peak, fabsf(out[i]));
            levels.power[i % 2] += out[i] * out[i] / ((double)FRAME * frames);
        }
    }
    return levels;
}

static void alert_all(Studio *studio) {
    for (AlertKind kind = 0; kind < ALERT_KIND_COUNT; kind++) {
        cues_alert(&studio->cues, (Alert){.kind = kind}, 0);
    }
}

TEST(the_largest_battle_is_loud_and_does_not_clip) {
    Studio *studio = studio_create(NULL);
    Mixer *mixer = mixer_create(studio->bank, 1);
    camera_set_distance(&studio->camera, 50);
    record(studio, mixer, 1, 200);
    alert_all(studio);
    Levels levels = record(studio, mixer, 3, 200);
    assert_true(levels.peak > 0.8 && levels.peak <= MIXER_CEILING * 1.0001F);
    assert_true(levels.power[0] > 0.01 && levels.power[1] > 0.01);
    mixer_destroy(mixer);
    studio_destroy(studio);
}

TEST(a_hidden_battle_is_silent) {
    Studio *studio = studio_create(NULL);
    Mixer *mixer = mixer_create(studio->bank, 1);
    studio->ear.programme.volumes[VOLUME_MUSIC] = 0;
    studio_fog(studio);
    assert_true(record(studio, mixer, 1, 200).peak < 1e-6);
    studio->sample.known->observation.standing.sees_all = true;
    assert_true(record(studio, mixer, 1, 200).peak > 0.3);
    mixer_destroy(mixer);
    studio_destroy(studio);
}

TEST(a_fight_to_one_side_is_heard_there_until_the_volume_is_turned_down) {
    Studio *studio = studio_create(NULL);
    Mixer *mixer = mixer_create(studio->bank, 1);
    studio->ear.programme.volumes[VOLUME_MUSIC] = 0;
    camera_look_at(&studio->camera, 200, 128);
    Levels levels = record(studio, mixer, 1, 5);
    assert_true(levels.power[0] > 3 * levels.power[1]);
    studio->ear.programme.volumes[VOLUME_MASTER] = 0;
    record(studio, mixer, 0.2, 5);
    assert_true(record(studio, mixer, 0.2, 5).peak == 0);
    mixer_destroy(mixer);
    studio_destroy(studio);
}

static float play_over_a_crowd(const Bank *bank, const char *name) {
    Mixer *mixer = mixer_create(bank, 1);
    Programme programme = {.volumes = {[VOLUME_MASTER] = 100, [VOLUME_VOICES] = 100}};
    for (uint32_t i = 0; i < 16 * bank->patches.count; i++) {
        PatchId patch = (PatchId)(i % bank->patches.count);
        int32_t priority = bank->patches.items[patch].priority;
        if (priority > 3 && priority < 8) {
            array_push(&programme.onsets, (Onset){patch, VOLUME_EFFECTS, {1, 1, 0, 0}});
        }
    }
    float out[2 * 4 * FRAME], peak = 0;
    mixer_take(mixer, &programme);
    mixer_render(mixer, out, COUNT_OF(out) / 2);
    programme.onsets.count = 0;
    array_push(&programme.onsets,
               (Onset){patch_find(&bank->patches, name), VOLUME_VOICES, {1, 1, 0, 0}});
    mixer_take(mixer, &programme);
    mixer_render(mixer, out, COUNT_OF(out) / 2);
    for (size_t i = 0; i < COUNT_OF(out); i++) {
        peak = MAX(peak, fabsf(out[i]));
    }
    array_free(&programme.onsets);
    mixer_destroy(mixer);
    return peak;
}

TEST(with_every_voice_taken_an_alert_gets_one_and_a_ricochet_does_not) {
    Studio *studio = studio_create(NULL);
    assert_true(play_over_a_crowd(studio->bank, "attacked") > 0.05);
    assert_true(play_over_a_crowd(studio->bank, "ricochet") < 1e-6);
    studio_destroy(studio);
}

TEST(battle_music_is_louder_than_calm_and_a_fanfare_ends) {
    Studio *studio = studio_create(NULL);
    Mixer *mixer = mixer_create(studio->bank, 1);
    studio->ear.programme.volumes[VOLUME_EFFECTS] = 0;
    Levels calm = record(studio, mixer, 4, 0);
    record(studio, mixer, 2, 1);
    Levels battle = record(studio, mixer, 4, 1);
    assert_true(calm.power[0] > 1e-4 && battle.power[0] > 1.5 * calm.power[0]);

    studio->sample.known->observation.standing.accounts[ME].outcome = OUTCOME_WON;
    record(studio, mixer, 3, 0);
    assert_true(record(studio, mixer, 7, 0).peak > 0.1);
    assert_true(record(studio, mixer, 1, 0).peak < 1e-3);
    mixer_destroy(mixer);
    studio_destroy(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_battle_is_loud_and_does_not_clip),
        cmocka_unit_test(a_hidden_battle_is_silent),
        cmocka_unit_test(a_fight_to_one_side_is_heard_there_until_the_volume_is_turned_down),
        cmocka_unit_test(with_every_voice_taken_an_alert_gets_one_and_a_ricochet_does_not),
        cmocka_unit_test(battle_music_is_louder_than_calm_and_a_fanfare_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
