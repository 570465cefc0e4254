#include "client/sound/clip.h"
#include "shared/base/text.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// Another maths library may round a sample the other way.
static void assert_same_clip(const Content *shipped, const Content *made, const char *name) {
    Clip kept, fresh;
    Error error;
    assert_that(clip_load(&kept, shipped, name, &error), "%s", error.message);
    assert_that(clip_load(&fresh, made, name, &error), "%s", error.message);
    bool same = kept.frames == fresh.frames && kept.rate == fresh.rate;
    for (uint32_t i = 0; same && i < kept.frames; i++) {
        same = abs(kept.samples[i] - fresh.samples[i]) <= 1;
    }
    assert_that(same, "%s is not what its recipe makes", name);
    clip_free(&kept);
    clip_free(&fresh);
}

static void assert_same_clips(const Content *shipped, const Content *made, const char *folder) {
    NameArray kept = content_list(shipped, folder, ".wav");
    NameArray fresh = content_list(made, folder, ".wav");
    assert_true(kept.count > 0);
    assert_int_equal(kept.count, fresh.count);
    for (uint32_t i = 0; i < kept.count; i++) {
        char *name = text_format("%s/%s.wav", folder, kept.items[i]);
        assert_same_clip(shipped, made, name);
        free(name);
    }
    names_free(&kept);
    names_free(&fresh);
}

TEST(the_sounds_and_the_music_are_what_the_recipes_make) {
    Scratch mod = scratch_create();
    const char *score = scratch_path(&mod, "art/default/sounds/music.xml");
    scratch_path(&mod, "art/blueprint/sounds/any");
    const char *recipe = TEST_SOURCE_DIR "/data/art/default/recipes/sound/build.lua";
    Process lua = process_start(ARGUMENTS("lua5.4", recipe, scratch_path(&mod, "art")));
    assert_that(process_finish(&lua, 200) == 0, "%s", process_errors(&lua));
    process_free(&lua);

    Content *content = content_create((const char *[]){mod.folder}, 1, &(Error){0});
    const Content *shipped = content_layer(content, 0), *made = content_layer(content, 1);
    assert_same_clips(shipped, made, "art/default/sounds");
    assert_same_clips(shipped, made, "art/blueprint/sounds");
    const char *kept = TEST_SOURCE_DIR "/data/art/default/sounds/music.xml";
    Process cmp = process_start(ARGUMENTS("cmp", score, kept));
    assert_that(process_finish(&cmp, 60) == 0, "%s", process_output(&cmp));
    process_free(&cmp);
    content_destroy(content);
    scratch_destroy(&mod);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sounds_and_the_music_are_what_the_recipes_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
