// Saving and loading, in the real window.
#include <stdio.h>
#include <unistd.h>

#include "server/save/header.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "tests/client/driver.h"
#include "tests/support/test.h"

#define SAVE(driver, name) scratch_path(&(driver)->home, "salient/saves/" name ".save")

static void open_dialog(Driver *driver, const char *name) {
    driver_do(driver, "key F10");
    driver_click_widget(driver, name);
    driver_await(driver, "widget ", " saves");
}

// With an idle builder in the first group, as it was saved.
static void assert_back_at_first_save(Driver *driver) {
    driver_await_thing(driver, "builder of 1 finished idle");
    assert_false(driver_shows(driver, "text The match is saved", ""));
    driver_do(driver, "key 1");
    driver_await_thing(driver, "builder of 1 finished idle selected");
}

static void destroy_builder(Driver *driver) {
    driver_do(driver, "key 1 ctrl+Delete");
    driver_await(driver, "text Builder lost", "");
}

TEST(a_match_is_saved_loaded_and_continued) {
    Driver driver = driver_create();
    scratch_write(&driver.home, "salient/saves/torn.save", "SALIENT");
    driver_open(&driver, ARGUMENTS("--skirmish", "--speed", "8"));
    driver_await_thing(&driver, "builder of 1 finished idle");
    driver_do(&driver, "key F1 ctrl+1 ctrl+s");
    driver_await(&driver, "text The match is saved", "");
    open_dialog(&driver, "save");
    driver_await(&driver, "text Cannot be read", "");
    driver_do(&driver, "key a space b slash c Return");
    destroy_builder(&driver);
    driver_do(&driver, "key ctrl+l");
    assert_back_at_first_save(&driver);

    ByteArray picture = {0};
    assert_true(save_read_picture(SAVE(&driver, "a b_c"), &picture));
    assert_memory_not_equal(picture.items, picture.items + 3, picture.count - 3);
    array_free(&picture);
    open_dialog(&driver, "save");
    driver_click_text(&driver, "a b/c");
    driver_click_widget(&driver, "accept");
    driver_await(&driver, "text Save over", "");
    driver_click_widget(&driver, "cancel");
    driver_click_text(&driver, "torn.save");
    driver_click_widget(&driver, "delete");
    driver_click_widget(&driver, "confirm");
    driver_await(&driver, "widget ", " accept");
    assert_false(file_exists(SAVE(&driver, "torn")));

    driver_open(&driver, ARGUMENTS("--name", "Ada"));
    driver_click_widget(&driver, "continue");
    assert_back_at_first_save(&driver);
    driver_destroy(&driver);
}

static long look_at_tick(Driver *driver) {
    driver_look(driver);
    return strtol(driver_await(driver, "tick ", ""), NULL, 10);
}

TEST(the_menu_tells_of_an_autosave_that_failed_on_leaving) {
    Driver driver = driver_create();
    scratch_write(&driver.home, "salient/saves/_auto-1.save/in the way", "");
    scratch_write(&driver.home, "salient/saves/_auto-2.save/in the way", "");
    scratch_write(&driver.home, "salient/saves/_auto-3.save/in the way", "");
    driver_open(&driver, ARGUMENTS("--skirmish", "--speed", "8"));
    driver_await(&driver, "screen match", "");
    while (look_at_tick(&driver) < 30 * TICKS_PER_SECOND) {
    }
    driver_do(&driver, "key F10");
    driver_click_widget(&driver, "leave");
    driver_await(&driver, "text The match that you left is not saved", "");
    driver_destroy(&driver);
}

TEST(a_host_who_leaves_can_gather_everybody_again) {
    Driver driver = driver_create();
    char address[32];
    int socket;
    int port = driver_hold_port(&socket);
    close(socket);
    snprintf(address, sizeof address, "127.0.0.1:%d", port);
    char *data = text_format("XDG_DATA_HOME=%s", scratch_path(&driver.home, "bot"));
#define BOT ARGUMENTS("env", data, TOOL, "bot", "--join", address, "--name", "Bo")
    driver_open(&driver, ARGUMENTS("--host", "--bind", "127.0.0.1", "--port",
                                   strchr(address, ':') + 1, "--name", "Ada", "--speed", "8"));
    driver_await(&driver, "screen lobby", "");
    Process bot = process_start(BOT);
    driver_await(&driver, "text Bo has joined", "");
    driver_click_widget(&driver, "ready");
    long left_at = 0;
    while (left_at < 30 * TICKS_PER_SECOND) { // a shorter match is not worth an autosave
        left_at = look_at_tick(&driver);
    }
    driver_do(&driver, "key F10");
    driver_click_widget(&driver, "leave");
    driver_click_widget(&driver, "confirm");
    process_free(&bot);

    driver_click_widget(&driver, "continue");
    driver_await(&driver, "text Host a saved match", "");
    driver_do(&driver, "key Return");
    driver_await(&driver, "text Kept for Bo", "");
    bot = process_start(BOT);
    driver_await(&driver, "text Bo has joined", "");
    driver_click_widget(&driver, "ready");
    driver_await_thing(&driver, "headquarters of 1 finished idle");
    assert_true(look_at_tick(&driver) >= left_at);
    process_free(&bot);
    free(data);
    driver_destroy(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_saved_loaded_and_continued),
        cmocka_unit_test(the_menu_tells_of_an_autosave_that_failed_on_leaving),
        cmocka_unit_test(a_host_who_leaves_can_gather_everybody_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
