// Themes and palettes.
#include <math.h>

#include "client/palette.h"
#include "client/render/pack.h"
#include "client/theme_files.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

TEST(a_theme_lies_over_the_default_and_its_faults_have_lines) {
    Scratch mod = scratch_create();
    scratch_write(&mod, "art/chalk/theme/theme.xml",
                  "<theme><colours accent='#102030'/><font name='body' size='20'/></theme>");
    scratch_write(&mod, "art/smudge/theme/theme.xml",
                  "<theme>\n<colours acent='#102030'/></theme>");
    Error error;
    Content *content = content_create((const char *[]){mod.folder}, 1, &error);
    ThemeFiles usual, chalk, other;
    assert_that(theme_files_read(&usual, content, PACK_DEFAULT, &error), "%s", error.message);
    assert_that(theme_files_read(&chalk, content, "chalk", &error), "%s", error.message);
    assert_int_equal(chalk.theme.tones[GUI_TONE_ACCENT], 0x102030FF);
    assert_true(chalk.theme.fonts[GUI_TYPE_BODY].size == 20);
    assert_int_equal(chalk.theme.scrim, usual.theme.scrim);
    assert_string_equal(chalk.images[GUI_ORNAMENT_EMBLEM], "art/default/theme/emblem.svg");

    assert_that(theme_files_read(&other, content, "blueprint", &error), "%s", error.message);
    assert_string_equal(other.images[GUI_ORNAMENT_EMBLEM], "art/blueprint/theme/emblem.svg");
    theme_files_free(&other);
    assert_false(theme_files_read(&other, content, "smudge", &error));
    assert_contains(error.message, "theme.xml:2");
    theme_files_free(&other);
    theme_files_free(&chalk);
    theme_files_free(&usual);
    content_destroy(content);
    scratch_destroy(&mod);
}

// What becomes of linear red, green and blue in an eye that lacks one kind of cone, after Machado,
// Oliveira and Fernandes (2009).
typedef double Eye[3][3];
static const Eye PROTAN = {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}};
static const Eye DEUTAN = {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}};
static const Eye TRITAN = {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}};

static double seen(const double cones[3], Colour colour) {
    double light = cones[0] * pow(colour.r / 255.0, 2.2) + cones[1] * pow(colour.g / 255.0, 2.2) +
                   cones[2] * pow(colour.b / 255.0, 2.2);
    return pow(CLAMP(light, 0, 1), 1 / 2.2);
}

// Between the two most alike of the first eight colours.
static double least_difference(Palette palette, const Eye eye) {
    double least = INFINITY;
    for (uint32_t i = 0; i < 8; i++) {
        for (uint32_t j = 0; j < i; j++) {
            double sum = 0;
            for (int k = 0; k < 3; k++) {
                sum += pow(seen(eye[k], palette_colour(palette, i)) -
                               seen(eye[k], palette_colour(palette, j)),
                           2);
            }
            least = fmin(least, sqrt(sum));
        }
    }
    return least;
}

TEST(each_palette_keeps_eight_players_apart_for_the_eyes_that_it_is_for) {
    assert_true(least_difference(PALETTE_RED_GREEN, PROTAN) > 0.35);
    assert_true(least_difference(PALETTE_RED_GREEN, DEUTAN) > 0.35);
    assert_true(least_difference(PALETTE_BLUE_YELLOW, TRITAN) > 0.35);
    assert_true(least_difference(PALETTE_STANDARD, DEUTAN) < 0.35);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_theme_lies_over_the_default_and_its_faults_have_lines),
        cmocka_unit_test(each_palette_keeps_eight_players_apart_for_the_eyes_that_it_is_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
