#include "client/settings.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static const char FILE_NAME[] = "salient/settings.xml";

static Scratch make_home(void) {
    Scratch home = scratch_create();
    setenv("XDG_CONFIG_HOME", home.folder, 1);
    return home;
}

static void assert_holds(const char *path, const char *text) {
    ByteArray bytes = read_whole(path);
    assert_string_equal((const char *)bytes.items, text);
    array_free(&bytes);
}

static Settings load(void) {
    Settings settings;
    Error error;
    assert_that(settings_load(&settings, &error), "%s", error.message);
    return settings;
}

TEST(the_first_version_is_read_and_survives_being_written) {
    Scratch home = make_home();
    assert_string_equal(load().name, "");
    ByteArray sample = read_whole(TEST_SOURCE_DIR "/tests/client/samples/settings-1.xml");
    scratch_write(&home, FILE_NAME, (const char *)sample.items);
    for (int round = 0; round < 2; round++) {
        Settings settings = load();
        assert_string_equal(settings.name, "Zoë <3");
        assert_string_equal(settings.address, "[2001:db8::7]:7700");
        assert_string_equal(settings.directory, "games.example.org");
        assert_string_equal(settings.title, "Tom & Zoë's \"Friday\"");
        scratch_write(&home, FILE_NAME, "");
        assert_true(settings_save(&settings, NULL));
    }
    array_free(&sample);
    scratch_destroy(&home);
}

TEST(every_setting_survives_being_written) {
    Scratch home = make_home();
    Settings written = {.display = {true, {1600, 900}, false, 144, 125},
                        .quality = 2,
                        .art = "a<b",
                        .language = "fr",
                        .palette = PALETTE_BLUE_YELLOW,
                        .volumes = {1, 2, 3, 4, 0},
                        .scrolling = {25, 300, false, true, true}};
    bindings_set(&written.keys, HOTKEY_STOP, hotkey_default(HOTKEY_ATTACK));
    bindings_set(&written.keys, HOTKEY_GUARD, (Chord){SDL_SCANCODE_NONUSBACKSLASH, CHORD_ALT});
    assert_true(settings_save(&written, NULL));
    Settings read = load();
    assert_true(read.display.full_screen && read.display.size.width == 1600 &&
                read.display.size.height == 900 && !read.display.vsync &&
                read.display.frame_cap == 144 && read.display.scale == 125);
    assert_true(read.quality == 2 && read.palette == PALETTE_BLUE_YELLOW && !read.menu_battle &&
                !read.hosts_ais);
    assert_string_equal(read.art, "a<b");
    assert_string_equal(read.language, "fr");
    assert_memory_equal(read.volumes, written.volumes, sizeof read.volumes);
    assert_true(read.scrolling.speed == 25 && read.scrolling.zoom_speed == 300 &&
                !read.scrolling.at_edges && read.scrolling.invert_drag &&
                read.scrolling.invert_zoom);
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        assert_string_equal(chord_format(bindings_chord(&read.keys, hotkey)).text,
                            chord_format(bindings_chord(&written.keys, hotkey)).text);
    }
    scratch_destroy(&home);
}

TEST(settings_may_be_written_by_hand) {
    Scratch home = make_home();
    scratch_write(&home, FILE_NAME,
                  "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<Settings Version=' 1 '>\r\n"
                  "<Name>\r\n Zo\xEB <!-- me -->\r\n</Name><VSYNC> No </VSYNC><width>\t800 </width>"
                  "<quality>Low</quality><key action='Stop'> shift + CTRL + q </key></Settings>");
    Settings settings = load();
    assert_string_equal(settings.name, "Zoë");
    assert_false(settings.display.vsync);
    assert_int_equal(settings.display.size.width, 800);
    assert_int_equal(settings.quality, 1);
    assert_string_equal(chord_format(bindings_chord(&settings.keys, HOTKEY_STOP)).text,
                        "Ctrl+Shift+Q");
    scratch_destroy(&home);
}

TEST(each_damaged_file_is_set_aside_and_none_is_lost) {
    static const struct {
        const char *text, *aside;
    } CASES[] = {
        {"<settings version='1'><name>Ada</name><addr", "salient/settings.xml.damaged"},
        {"", "salient/settings.xml.damaged-2"},
        {"<settings><name>Ada</name></settings>", "salient/settings.xml.damaged-3"},
        {"<settings version='1'><name>A\nda</name></settings>", "salient/settings.xml.damaged-4"},
        {"<settings version='1'><nmae>Ada</nmae></settings>", "salient/settings.xml.damaged-5"},
        {"<settings version='1'><width>7</width></settings>", "salient/settings.xml.damaged-6"},
        {"<settings version='1'><palette>plaid</palette></settings>",
         "salient/settings.xml.damaged-7"},
        {"<settings version='1'><key action='stop'>Escape</key></settings>",
         "salient/settings.xml.damaged-8"},
    };
    Scratch home = make_home();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write(&home, FILE_NAME, CASES[i].text);
        Settings settings;
        Error error;
        assert_false(settings_load(&settings, &error));
        assert_string_equal(settings.name, "");
        assert_contains(error.message, CASES[i].aside);
        assert_true(settings_save(&settings, NULL));
        load();
    }
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_holds(scratch_path(&home, CASES[i].aside), CASES[i].text);
    }
    scratch_destroy(&home);
}

TEST(a_later_version_is_read_as_far_as_it_can_be_and_left_alone) {
    static const char LATER[] = "<settings version='99'><name>Ada</name><smell on='1'/></settings>";
    Scratch home = make_home();
    const char *path = scratch_write(&home, FILE_NAME, LATER);
    Settings settings = load();
    assert_string_equal(settings.name, "Ada");
    assert_true(settings_save(&settings, NULL));
    assert_holds(path, LATER);
    scratch_destroy(&home);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_version_is_read_and_survives_being_written),
        cmocka_unit_test(every_setting_survives_being_written),
        cmocka_unit_test(settings_may_be_written_by_hand),
        cmocka_unit_test(each_damaged_file_is_set_aside_and_none_is_lost),
        cmocka_unit_test(a_later_version_is_read_as_far_as_it_can_be_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
