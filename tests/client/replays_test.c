// Recording, browsing and watching replays, in the real window.
#include <stdio.h>

#include <glob.h>

#include "shared/base/file.h"
#include "tests/client/driver.h"
#include "tests/replay/shoot.h"

#define KEPT(driver, name) scratch_path(&(driver)->home, "salient/replays/" name ".replay")

static size_t count_automatic(Driver *driver) {
    glob_t found = {0};
    glob(scratch_path(&driver->home, "salient/replays/automatic/*"), 0, NULL, &found);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static long await_pause(Driver *driver) {
    driver_await(driver, "paused", "");
    return strtol(driver_await(driver, "tick ", ""), NULL, 10);
}

// A part of the way along it.
static void click_timeline(Driver *driver, double part) {
    driver_await(driver, "widget ", " timeline");
    Pixel middle = driver_find(driver, "widget ", " timeline").pixel;
    driver_click(driver, (Pixel){(int)(2 * middle.x * part), middle.y + 7}, 1);
}

TEST(a_replay_pauses_seeks_both_ways_and_shows_any_fog_and_its_graphs) {
    Driver driver = driver_create();
    const char *path = KEPT(&driver, "Рейд 1");
    shoot_raid(&driver.home, (ReplayPlace){.file = path}, NULL, NULL);
    driver_open(&driver, ARGUMENTS("--replay", path, "--speed", "0.25"));
    driver_await(&driver, "screen replay", "");
    driver_do(&driver, "key minus equal equal equal equal equal equal equal");
    driver_await(&driver, "text ×16", "");
    assert_int_equal(await_pause(&driver), RAID_TICKS);
    assert_true(driver_shows(&driver, "text Won by", "") && driver_shows(&driver, "battles 1", ""));
    assert_false(driver_shows(&driver, "thing ", "relay of 2 finished idle"));

    driver_do(&driver, "key o"); // the first team has not seen the relay go
    driver_await_thing(&driver, "relay of 2 finished");
    assert_false(driver_shows(&driver, "thing ", "headquarters of 2 finished idle"));
    driver_choose(&driver, "fog", "Everybody: no fog");
    driver_await_thing(&driver, "headquarters of 2 finished idle");

    driver_do(&driver, "key minus minus minus minus minus minus p p");
    long start = await_pause(&driver);
    assert_true(start < RAID_TICKS / 2 && driver_shows(&driver, "text ×0.25", ""));
    click_timeline(&driver, 0.75);
    driver_await(&driver, "tick 6", "");
    long sought = await_pause(&driver);
    assert_true(driver_shows(&driver, "thing ", "wreck of 2"));
    char earlier[32];
    snprintf(earlier, sizeof earlier, "tick %ld", sought - 600);
    driver_do(&driver, "key bracketleft bracketleft bracketleft");
    driver_await(&driver, earlier, "");
    assert_false(driver_shows(&driver, "thing ", "wreck of 2"));

    driver_click_widget(&driver, "graphs");
    driver_await(&driver, "text Territory", "");
    assert_int_equal(count_automatic(&driver), 0);
    driver_destroy(&driver);
}

TEST(a_match_is_recorded_watched_kept_and_deleted) {
    Driver driver = driver_create();
    scratch_write(&driver.home, "salient/replays/torn.replay", "SALIENT");
    driver_open(&driver,
                ARGUMENTS("--skirmish", "--name", "Zoë", "--ai", "turtle", "--speed", "4"));
    driver_await_thing(&driver, "builder of 1 finished idle");
    driver_do(&driver, "key F10");
    driver_click_widget(&driver, "resign");
    driver_click_widget(&driver, "confirm");
    driver_click_widget(&driver, "replay");
    driver_await(&driver, "screen replay", "");
    driver_await(&driver, "text Won by Turtle", "");
    assert_int_equal(count_automatic(&driver), 1);

    driver_do(&driver, "key Escape");
    driver_click_widget(&driver, "replays");
    driver_await(&driver, "text Zoë vs Turtle", "");
    assert_true(driver_shows(&driver, "text Cannot be read", ""));
    driver_click_widget(&driver, "keep");
    driver_await(&driver, "focus name", "");
    driver_do(&driver, "key t o r n Return");
    driver_await(&driver, "text Another replay has that name.", "");
    driver_do(&driver, "key slash 2 Return");
    driver_await(&driver, "text Rename", "");
    assert_true(file_exists(KEPT(&driver, "torn_2")) && count_automatic(&driver) == 0);
    driver_click_widget(&driver, "delete");
    driver_click_widget(&driver, "confirm");
    driver_await(&driver, "text Cannot be read", "");
    assert_true(!file_exists(KEPT(&driver, "torn_2")) && file_exists(KEPT(&driver, "torn")));

    driver_launch(&driver, ARGUMENTS("--replay", KEPT(&driver, "torn")));
    assert_int_equal(process_finish(&driver.game, DRIVER_PATIENCE), 1);
    assert_contains(process_errors(&driver.game), "torn.replay: it is cut off");
    driver_destroy(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_pauses_seeks_both_ways_and_shows_any_fog_and_its_graphs),
        cmocka_unit_test(a_match_is_recorded_watched_kept_and_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
