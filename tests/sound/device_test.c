// Through SDL's disk driver, which writes what a device would play.
#include <stdio.h>

#include <uv.h>

#include "client/sound/sound.h"
#include "tests/sound/studio.h"
#include "tests/sound/warnings.h"
#include "tests/support/scratch.h"

enum {
    PATIENCE = 60 * FRAME_RATE
};

static void run_frame(Sound *sound, Studio *studio, const Settings *settings, Random *random) {
    studio_fight(studio, random, at(128, 128), 200);
    Hearing hearing = studio_hearing(studio);
    sound_click(sound, studio->now);
    sound_hear_match(sound, &hearing, &studio->cues, studio->now);
    sound_update(sound, settings, studio->sample.known, studio->now);
    studio_frame(studio);
}

// Plays a battle until half a second more of it has been written, and gives the peak of that.
static float listen_to(Sound *sound, Studio *studio, const Settings *settings, FILE *tape) {
    Random random = {1};
    float peak = 0;
    for (int frame = 0, audible = 0; audible < MIX_RATE; frame++) {
        assert_that(frame < PATIENCE, "too little was heard");
        run_frame(sound, studio, settings, &random);
        uv_sleep(1000 / FRAME_RATE);
        clearerr(tape);
        for (float sample; fread(&sample, sizeof sample, 1, tape) == 1;) {
            audible += fabsf(sample) > 0.01F;
            peak = MAX(peak, fabsf(sample));
        }
    }
    return peak;
}

TEST(a_battle_reaches_the_device_unclipped_while_the_pack_changes) {
    Studio *studio = studio_create(NULL);
    Scratch mod = scratch_create();
    scratch_write(&mod, "art/broken/sounds/a.xml", "<sounds><noise/></sounds>");
    const char *path = scratch_write(&mod, "tape", "");
    Content *content = content_create((const char *[]){mod.folder}, 1, &(Error){0});
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    Warnings warnings = {0};
    Log log = warnings_log(&warnings);
    Settings settings = settings_defaults();
    settings.volumes[VOLUME_MASTER] = 100;
    Sound *sound = sound_create(content, &settings, &log);
    FILE *tape = fopen(path, "rb");
    assert_that(sound && tape, "%s", warnings.last);

    static const char *const PACKS[] = {"default", "blueprint", "broken"};
    for (size_t i = 0; i < COUNT_OF(PACKS); i++) {
        assert_int_equal(warnings.count, 0);
        text_copy(settings.art, sizeof settings.art, PACKS[i]);
        assert_true(listen_to(sound, studio, &settings, tape) <= MIXER_CEILING * 1.0001F);
    }
    assert_int_equal(warnings.count, 1);
    assert_contains(warnings.last, "a.xml:1");

    // An edit is taken only while no file is damaged.
    Error error;
    assert_false(sound_reload(sound, &settings, &error));
    assert_contains(error.message, "a.xml:1");
    scratch_write(&mod, "art/broken/sounds/a.xml",
                  "<sounds><sound name='a' file='a.wav'/></sounds>");
    assert_that(sound_reload(sound, &settings, &error), "%s", error.message);
    scratch_write(&mod, "art/broken/a.wav", "RIFF");
    assert_false(sound_reload(sound, &settings, &error));
    assert_contains(error.message, "a.wav");
    listen_to(sound, studio, &settings, tape);
    fclose(tape);
    sound_destroy(sound);
    content_destroy(content);
    scratch_destroy(&mod);
    studio_destroy(studio);
}

TEST(with_no_device_or_one_that_will_not_open_there_is_one_warning) {
    Studio *studio = studio_create(NULL);
    Scratch scratch = scratch_create();
    setenv("SDL_DISKAUDIOFILE", scratch.folder, 1); // a folder cannot be written to
    static const char *const DRIVERS[] = {"no_such_driver", "disk"};
    for (size_t i = 0; i < COUNT_OF(DRIVERS); i++) {
        setenv("SDL_AUDIODRIVER", DRIVERS[i], 1);
        Warnings warnings = {0};
        Log log = warnings_log(&warnings);
        Settings settings = settings_defaults();
        Sound *sound = sound_create(studio->content, &settings, &log);
        assert_null(sound);
        run_frame(sound, studio, &settings, &(Random){1});
        sound_leave_match(sound);
        sound_destroy(sound);
        assert_int_equal(warnings.count, 1);
        assert_contains(warnings.last, "silent");
    }
    scratch_destroy(&scratch);
    studio_destroy(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_battle_reaches_the_device_unclipped_while_the_pack_changes),
        cmocka_unit_test(with_no_device_or_one_that_will_not_open_there_is_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
