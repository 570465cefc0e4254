// Models, images and sounds that are far past the limits, or say that they are.
#include <math.h>
#include <stdio.h>

#include <sndfile.h>

#include "client/sound/clip.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "tests/limits/cap.h"
#include "tests/support/test.h"

#define GLTF "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,"
#define ONE_NODE GLTF "\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{\"mesh\":0}],"
// With no buffer, its points are all zeros.
#define POINTS(count) \
    "\"accessors\":[{\"componentType\":5126,\"type\":\"VEC3\",\"count\":" count "}],"
#define PRIMITIVE "{\"attributes\":{\"POSITION\":0}"

TEST(a_model_that_asks_for_too_much_is_refused_before_it_is_imported) {
    static const struct {
        const char *head, *piece;
        uint32_t count;
        const char *tail, *cause;
    } MODELS[] = {
        {ONE_NODE POINTS("300000000") "\"meshes\":[{\"primitives\":[", "", 0, PRIMITIVE "}]}]}",
         "more than 200000 triangles"},
        {ONE_NODE POINTS("300000") "\"meshes\":[{\"primitives\":[", PRIMITIVE "},", 5000,
         PRIMITIVE "}]}]}", "more than 200000 triangles"},
        {ONE_NODE POINTS("300000") "\"meshes\":[{\"primitives\":[" PRIMITIVE ",\"targets\":[",
         "{},", 5000, "{}]}]}]}", "corners, keys and the like"},
        {GLTF "\"materials\":[", "{},", 100000, "{}]}", "more than 4096 materials"},
        {GLTF "\"extras\":[", "0,", 10000000, "0]}", "more than 250000 values"},
        {GLTF "\"extras\":", "[", 200000, "", "depth"},
        {GLTF "\"nodes\":[{\"children\":[0]}", "", 0, "]}", "nest more than 64 deep"},
        {GLTF "\"nodes\":[{},", "{\"children\":[%u]},", 4000, "{}]}", "nest more than 64 deep"},
        {GLTF "\"nodes\":[{},{\"children\":[0,0]}", "", 0, "]}", "in two places"},
    };
    for (size_t i = 0; i < COUNT_OF(MODELS); i++) {
        Scratch scratch = scratch_create();
        write_repeated(&scratch, "mod/art/default/a.gltf", MODELS[i].head, MODELS[i].piece,
                       MODELS[i].count, MODELS[i].tail);
        assert_mod_refused(&scratch, MODELS[i].cause);
    }
}

TEST(a_header_that_claims_too_much_is_refused) {
    static const char GLB[] = "glTF\2\0\0\0\xF0\xFF\xFF\xFF\0\0\0\xF0JSON{}";
    static const char PNG[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0";
    Scratch scratch = scratch_create();
    assert_true(file_write(scratch_path(&scratch, "mod/art/default/a.glb"), GLB, sizeof GLB, NULL));
    assert_mod_refused(&scratch, "a.glb: it is cut short");
    scratch = scratch_create();
    assert_true(file_write(scratch_path(&scratch, "mod/art/default/a.png"), PNG, sizeof PNG, NULL));
    assert_mod_refused(&scratch, "a.png: it has more than 4096 pixels");
}

TEST(a_huge_file_is_refused) {
    static const char *const NAMES[] = {"mod/art/default/a.glb", "mod/art/default/a.svg",
                                        "mod/art/default/a.wav", "mod/locale/xx.po"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Scratch scratch = scratch_create();
        write_huge(&scratch, NAMES[i]);
        assert_mod_refused(&scratch, "larger than the limit");
    }
}

enum {
    RATE = 8000
};

static void write_tone(const char *path, int format, int channels, int seconds, float level) {
    SF_INFO info = {.samplerate = RATE, .channels = channels, .format = format};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    assert_that(file, "%s", sf_strerror(NULL));
    float *second = memory_alloc((size_t)RATE * channels, sizeof *second);
    for (int i = 0; i < RATE * channels; i++) {
        int frame = i / channels;
        second[i] = level * sinf((float)frame * (float)M_PI / 10);
    }
    for (int i = 0; i < seconds; i++) {
        assert_int_equal(sf_writef_float(file, second, RATE), RATE);
    }
    free(second);
    assert_int_equal(sf_close(file), 0);
}

// A FLAC file may say that it does not know.
static void forget_length(const char *path) {
    enum {
        LENGTH_AT = 22
    };
    ByteArray bytes = {0};
    assert_true(file_read(path, CLIP_MAX_BYTES, &bytes, NULL));
    memset(bytes.items + LENGTH_AT, 0, sizeof(uint32_t));
    assert_true(file_write(path, bytes.items, bytes.count, NULL));
    array_free(&bytes);
}

// Decoded at a device's rate, the hour would be over the cap.
TEST(a_long_silence_is_refused_whatever_its_header_says) {
    for (int honest = 0; honest < 2; honest++) {
        Scratch scratch = scratch_create();
        const char *path = scratch_path(&scratch, "mod/art/default/a.flac");
        write_tone(path, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 1, 3600, 0);
        if (!honest) {
            forget_length(path);
        }
        assert_mod_refused(&scratch, "a.flac: it is longer than 300 seconds");
    }
    Scratch scratch = scratch_create();
    write_tone(scratch_path(&scratch, "mod/art/default/a.ogg"), SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1,
               CLIP_MAX_SECONDS + 1, 0);
    assert_mod_refused(&scratch, "a.ogg: it is longer than 300 seconds");
}

TEST(within_the_limits_each_kind_of_sound_keeps_its_rate_length_and_level) {
    static const int KINDS[][2] = {{SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1},
                                   {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 2},
                                   {SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 6},
                                   {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2},
                                   {SF_FORMAT_OGG | SF_FORMAT_OPUS, 1}};
    Scratch scratch = scratch_create();
    Error error;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        write_tone(scratch_path(&scratch, "art/tone"), KINDS[i][0], KINDS[i][1], 2, 0.5F);
        Content *content = content_create((const char *[]){scratch.folder}, 1, &error);
        Clip clip;
        assert_that(content && clip_load(&clip, content, "art/tone", &error), "%s", error.message);
        assert_int_equal(clip.rate, RATE);
        assert_int_equal(clip.frames, 2 * RATE);
        assert_int_equal(clip.channels, MIN(KINDS[i][1], 2));
        assert_in_range(clip.samples[(size_t)(RATE + 5) * clip.channels], 15000, 18000);
        clip_free(&clip);
        content_destroy(content);
    }
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_that_asks_for_too_much_is_refused_before_it_is_imported),
        cmocka_unit_test(a_header_that_claims_too_much_is_refused),
        cmocka_unit_test(a_huge_file_is_refused),
        cmocka_unit_test(a_long_silence_is_refused_whatever_its_header_says),
        cmocka_unit_test(within_the_limits_each_kind_of_sound_keeps_its_rate_length_and_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
