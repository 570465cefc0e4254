#include "client/platform/glyphs.h"
#include "tests/support/test.h"

static Glyphs *create(void) {
    Error error;
    Glyphs *glyphs = glyphs_create(&error);
    assert_that(glyphs, "%s", error.message);
    return glyphs;
}

static bool same_size(Glyph a, Glyph b) {
    return a.width == b.width && a.height == b.height;
}

TEST(a_glyph_is_drawn_once_and_stands_on_the_baseline) {
    Glyphs *glyphs = create();
    Glyph glyph = glyphs_get(glyphs, GUI_FACE_REGULAR, 'H', 40, 0);
    assert_in_range(-glyph.top, 27, 31);
    AtlasRows rows = glyphs_take_changes(glyphs);
    int top_ink = 0;
    int bottom_ink = 0;
    for (int x = 0; x < glyph.width; x++) {
        top_ink += rows.pixels[ATLAS_SIZE + x];
        bottom_ink += rows.pixels[(-glyph.top - 1) * ATLAS_SIZE + x];
    }
    assert_true(top_ink > 1000 && bottom_ink > 1000);
    glyphs_get(glyphs, GUI_FACE_REGULAR, 'H', 40, 17);
    assert_int_equal(glyphs_take_changes(glyphs).count, 0);
    glyphs_destroy(glyphs);
}

// DejaVu has Armenian, and Roboto does not. No font has the other, which draws as a box.
TEST(a_character_that_the_first_font_lacks_comes_from_another) {
    Glyphs *glyphs = create();
    Glyph armenian = glyphs_get(glyphs, GUI_FACE_REGULAR, 0x0561, 40, 0);
    assert_true(armenian.width > 0);
    assert_false(same_size(armenian, glyphs_get(glyphs, GUI_FACE_REGULAR, 0x10FFFF, 40, 0)));
    GuiMetrics metrics = glyphs_metrics(glyphs);
    assert_true(gui_text_width(&metrics, (GuiFont){.size = 10}, "\xFF\xE4") > 0);
    glyphs_destroy(glyphs);
}

TEST(a_full_atlas_starts_again_in_the_next_frame) {
    Glyphs *glyphs = create();
    float size = 300;
    while (glyphs_get(glyphs, GUI_FACE_DISPLAY, 'W', size, 0).width > 0) {
        assert_true(++size < 500);
    }
    glyphs_begin_frame(glyphs);
    assert_true(glyphs_get(glyphs, GUI_FACE_DISPLAY, 'W', size, 0).width > 0);
    glyphs_destroy(glyphs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glyph_is_drawn_once_and_stands_on_the_baseline),
        cmocka_unit_test(a_character_that_the_first_font_lacks_comes_from_another),
        cmocka_unit_test(a_full_atlas_starts_again_in_the_next_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
