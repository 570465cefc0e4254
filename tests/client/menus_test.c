// The menus and the settings, in the real window. The game fails at the first OpenGL error.
#include "shared/base/file.h"
#include "tests/client/driver.h"
#include "tests/support/test.h"

static void assert_saved(Driver *driver, const char *text) {
    ByteArray bytes = {0};
    Error error;
    assert_that(file_read(scratch_path(&driver->home, DRIVER_SETTINGS), 1 << 20, &bytes, &error),
                "%s", error.message);
    assert_contains((const char *)bytes.items, text);
    array_free(&bytes);
}

// A slider shows a click that is a few pixels out, and a switch one that is over its edge.
static void check_clicks(Driver *driver, const char *option, const char *window, double scale) {
    driver_click_widget(driver, "general");
    driver_choose(driver, "scale", option);
    driver_await(driver, window, "");
    driver_click_widget(driver, "sound");
    driver_click_widget(driver, "master volume");
    driver_await(driver, "text 50%", "");
    Pixel middle = driver_find(driver, "widget ", " master volume").pixel;
    driver_click(driver, (Pixel){middle.x + 40, middle.y + (int)(18 * scale) + 2}, 1);
    driver_look(driver);
    assert_true(driver_shows(driver, "text 50%", ""));
    // Its track is 192 units long.
    driver_click(driver, (Pixel){middle.x - (int)(48 * scale), middle.y + (int)(18 * scale) - 2},
                 1);
    driver_await(driver, "text 25%", "");
}

TEST(clicks_land_right_at_each_scale) {
    Driver driver = driver_create_sized(1920, 1080);
    driver_open(&driver, ARGUMENTS("--size", "1920x1080"));
    driver_click_widget(&driver, "settings");
    check_clicks(&driver, "125%", "window 1920 1080 1.25", 1.25);
    check_clicks(&driver, "150%", "window 1920 1080 1.50", 1.5);
    check_clicks(&driver, "200%", "window 1920 1080 2.00", 2);
    driver_click_widget(&driver, "done");
    driver_click_widget(&driver, "quit");
    driver_finish(&driver);
    assert_saved(&driver, "<interface_scale>200<");
    assert_saved(&driver, "<master_volume>25<");
    // The size and the quality came from the command line.
    assert_saved(&driver, "<width>0<");
    assert_saved(&driver, "<quality>automatic<");
    driver_destroy(&driver);
}

TEST(the_keyboard_alone_changes_the_language_and_a_key_and_both_persist) {
    Driver driver = driver_create();
    driver_open(&driver, ARGUMENTS("--name", "Ada"));
    driver_do(&driver, "key Up Up Up Return");
    driver_await(&driver, "focus general", "");
    driver_do(&driver, "key Tab Tab Tab Tab Tab Tab Right Right");
    driver_await(&driver, "text Paramètres", "");
    assert_true(driver_shows(&driver, "focus language", ""));
    driver_do(&driver, "key shift+Tab Return Tab Return s");
    driver_await(&driver, "focus swap", "");
    driver_do(&driver, "key Return Escape");
    driver_await(&driver, "text Escarmouche", "");
    driver_do(&driver, "key Down Down Return");
    driver_finish(&driver);
    assert_saved(&driver, "<key action=\"attack\">S</key>");
    assert_saved(&driver, "<key action=\"stop\">A</key>");

    driver_open(&driver, ARGUMENTS("--name", "Ada"));
    driver_await(&driver, "text Escarmouche", "");
    driver_destroy(&driver);
}

TEST(a_battle_runs_behind_the_menu_and_a_damaged_file_is_told_of) {
    Driver driver = driver_create();
    scratch_write(&driver.home, DRIVER_SETTINGS,
                  "<settings version='1'><vsync>perhaps</vsync></settings>");
    driver_open(&driver, ARGUMENTS("--name", "Ada"));
    driver_await(&driver, "text Your settings were damaged", "");
    long first = 0;
    for (int look = 0;
         first == 0 || strtol(driver_await(&driver, "backdrop ", ""), NULL, 10) == first; look++) {
        assert_that(look < 2000, "the battle stands still");
        first = first ? first : strtol(driver_await(&driver, "backdrop ", ""), NULL, 10);
    }
    driver_destroy(&driver);
}

TEST(a_skirmish_starts_at_its_chosen_base_and_survives_a_change_of_art) {
    Driver driver = driver_create();
    driver_open(&driver, ARGUMENTS("--speed", "0.1"));
    driver_click_widget(&driver, "skirmish");
    driver_choose(&driver, "colour", "Yellow");
    driver_click_widget(&driver, "base");
    driver_do(&driver, "key Down Return");
    driver_click_widget(&driver, "start");
    SeenThing home = driver_await_thing(&driver, "headquarters of 1 finished idle");
    assert_true(home.x > 150 && home.y > 150);

    driver_do(&driver, "key ctrl+F5 Escape");
    driver_click_widget(&driver, "settings");
    driver_click_widget(&driver, "graphics");
    driver_choose(&driver, "art", "Blueprint");
    driver_click_widget(&driver, "done");
    driver_click_widget(&driver, "resume");
    assert_true(driver_await_thing(&driver, "headquarters of 1 finished idle").x == home.x);
    driver_do(&driver, "key Return"); // the chat box brings back the log's old lines
    driver_await(&driver, "text F5 will bring you back", "");
    assert_saved(&driver, "<art>blueprint<");
    driver_destroy(&driver);
}

TEST(a_full_lobby_shows_its_names_in_the_least_room) {
    Driver driver = driver_create_sized(960, 540);
    scratch_write(&driver.home, DRIVER_SETTINGS,
                  "<settings version='1'><menu_battle>false</menu_battle>"
                  "<interface_scale>100</interface_scale></settings>");
    driver_open(&driver,
                ARGUMENTS("--size", "960x540", "--host", "--bind", "127.0.0.1", "--port", "0",
                          "--no-lan", "--map", "random:1:10:small", "--players", "10"));
    driver_await(&driver, "screen lobby", "");
    assert_true(driver_shows(&driver, "text Open seat", ""));
    driver_destroy(&driver);
}

TEST(a_pause_brings_back_the_last_message_clear_of_its_banner) {
    Driver driver = driver_create();
    scratch_write(&driver.home, "brief.lua",
                  "return { map = 'duel', players = { { team = 1 }, { team = 2 } },\n"
                  "  on_start = function(game) game.message('Too quick', { seconds = 1 }) end }");
    driver_open(&driver, ARGUMENTS("--scenario", scratch_path(&driver.home, "brief.lua")));
    driver_await(&driver, "screen match", "");
    do {
        driver_look(&driver);
    } while (driver_shows(&driver, "text 0:00", "") || driver_shows(&driver, "text 0:01", ""));
    assert_false(driver_shows(&driver, "text Too quick", ""));
    driver_do(&driver, "key p");
    driver_await(&driver, "text Too quick", "");
    driver_look(&driver);
    assert_true(driver_find(&driver, "at ", " Too quick").pixel.y >
                driver_find(&driver, "at ", " to go on").pixel.y);
    driver_destroy(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_land_right_at_each_scale),
        cmocka_unit_test(the_keyboard_alone_changes_the_language_and_a_key_and_both_persist),
        cmocka_unit_test(a_battle_runs_behind_the_menu_and_a_damaged_file_is_told_of),
        cmocka_unit_test(a_skirmish_starts_at_its_chosen_base_and_survives_a_change_of_art),
        cmocka_unit_test(a_full_lobby_shows_its_names_in_the_least_room),
        cmocka_unit_test(a_pause_brings_back_the_last_message_clear_of_its_banner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
