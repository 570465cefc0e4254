// The game ends with a failure at the first OpenGL error, so every test here checks for those too.
#include <math.h>
#include <unistd.h>

#include "tests/client/driver.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static Pixel offset(Pixel pixel, int x, int y) {
    return (Pixel){pixel.x + x, pixel.y + y};
}

static double await_number(Driver *driver, const char *start, int index) {
    const char *text = driver_await(driver, start, "");
    double number = 0;
    for (char *rest = NULL; index-- >= 0; text = rest) {
        number = strtod(text, &rest);
    }
    return number;
}

// However slow the machine, this opponent never comes to spoil the test.
static void open_with_idle_ai(Driver *driver, Scratch *scratch) {
    scratch_write(scratch, "ai/balanced.lua", "return { think = function() end }");
    driver_open(driver, ARGUMENTS("--mod", scratch->folder, "--speed", "6"));
}

static Pixel build_factory(Driver *driver) {
    Pixel home = driver_await_thing(driver, "headquarters of 1 finished idle").pixel;
    driver_click(driver, driver_await_thing(driver, "builder of 1 finished idle").pixel, 1);
    driver_await_thing(driver, "builder of 1 finished idle selected");
    driver_click_widget(driver, "factory");

    driver_click(driver, home, 1);
    driver_await(driver, "text Something is in the way", "");
    driver_click(driver, offset(home, 90, -10), 1);
    return driver_await_thing(driver, "factory of 1 finished idle").pixel;
}

static void move_tank(Driver *driver) {
    SeenThing before = driver_await_thing(driver, "tank of 1 finished idle");
    Pixel at = before.pixel;
    driver_do(driver, "mousemove %d %d mousedown 1 mousemove %d %d mouseup 1", at.x - 6, at.y - 6,
              at.x + 6, at.y + 6);
    driver_await_thing(driver, "tank of 1 finished idle selected");
    Pixel goal = {230, 240};
    driver_click(driver, goal, 3);
    SeenThing after = before;
    for (int look = 0; hypot(after.pixel.x - goal.x, after.pixel.y - goal.y) > 10; look++) {
        assert_that(look < 200, "the tank is at %d, %d", after.pixel.x, after.pixel.y);
        after = driver_await_thing(driver, "tank of 1 finished idle selected");
    }
    assert_true(hypot(after.x - before.x, after.y - before.y) > 10);
}

TEST(a_player_builds_a_tank_moves_it_and_starts_another_match) {
    Scratch scratch = scratch_create();
    Driver driver = driver_create();
    open_with_idle_ai(&driver, &scratch);
    driver_click_widget(&driver, "skirmish");
    driver_click_widget(&driver, "start");
    driver_click(&driver, build_factory(&driver), 1);
    driver_await(&driver, "text Produce", "");
    driver_do(&driver, "key q");
    move_tank(&driver);

    driver_do(&driver, "key Escape");
    driver_click_widget(&driver, "leave");
    driver_await(&driver, "screen menu", "");

    // This time from the keyboard, and on the other map.
    driver_do(&driver, "key Return");
    driver_await(&driver, "screen skirmish", "");
    driver_do(&driver, "key Tab Left shift+Tab Return");
    driver_await_thing(&driver, "headquarters of 1 finished idle");
    assert_false(driver_shows(&driver, "thing ", "factory of 1 finished idle"));

    driver_click_widget(&driver, "menu");
    driver_click_widget(&driver, "leave");
    driver_click_widget(&driver, "quit");
    driver_finish(&driver);
    driver_destroy(&driver);
    scratch_destroy(&scratch);
}

static void check_camera(Driver *driver) {
    double distance = await_number(driver, "camera ", 2);
    driver_do(driver, "mousemove 320 150 click 4");
    assert_true(await_number(driver, "camera ", 2) < distance);
    double x = await_number(driver, "camera ", 0);
    driver_do(driver, "mousedown 2 mousemove 250 150 mouseup 2");
    assert_true(await_number(driver, "camera ", 0) > x + 3);
    driver_do(driver, "keydown ctrl mousedown 2 mousemove 300 150 mouseup 2 keyup ctrl");
    assert_true(fabs(await_number(driver, "camera ", 3)) > 0.2);
    driver_click_widget(driver, "minimap");
    assert_true(await_number(driver, "camera ", 0) > x + 50);
    driver_do(driver, "key End");
    assert_true(await_number(driver, "camera ", 2) > 3 * distance);
    driver_do(driver, "key Home");
    assert_true(await_number(driver, "camera ", 2) == distance);
}

static void check_groups_and_queues(Driver *driver) {
    Pixel builder = driver_await_thing(driver, "builder of 1 finished idle").pixel;
    driver_do(driver, "mousemove %d %d keydown ctrl click 1 key 1 keyup ctrl", builder.x,
              builder.y);
    driver_await(driver, "text 2 selected", "");
    driver_click(driver, (Pixel){200, 240}, 1);
    driver_look(driver);
    assert_false(driver_shows(driver, "thing ", "selected"));
    driver_do(driver, "key 1");
    driver_await(driver, "text 2 selected", "");

    // So slow a match that neither order is finished first.
    driver_do(driver,
              "mousemove 500 150 click 3 keydown shift mousemove 100 200 click 3 keyup shift");
    driver_await(driver, "legs 4", "");
    driver_do(driver, "key F3");
    driver_await(driver, "text steering", "");
    driver_do(driver, "key s");
    driver_await(driver, "legs 0", "");
}

TEST(the_controls_work_and_a_lost_match_can_be_played_again) {
    Driver driver = driver_create();
    driver_open(&driver, ARGUMENTS("--skirmish", "--speed", "0.1"));
    check_camera(&driver);
    check_groups_and_queues(&driver);

    driver_do(&driver, "key Escape");
    driver_click_widget(&driver, "resign");
    driver_click_widget(&driver, "confirm");
    driver_await(&driver, "text Defeat", "");
    assert_contains(driver.report, " Forces\ntext 0\n"); // not the winner's, now in sight
    driver_click_widget(&driver, "again");
    driver_await_thing(&driver, "headquarters of 1 finished idle");
    assert_false(driver_shows(&driver, "text Defeat", ""));
    driver_destroy(&driver);
}

TEST(a_failure_to_join_is_explained_and_leads_back) {
    int socket = 0;
    int port = driver_hold_port(&socket);
    Driver driver = driver_create();
    driver_open(&driver, ARGUMENTS("--name", "Ada"));
    driver_click_widget(&driver, "join");
    driver_await(&driver, "screen join", "");
    driver_do(&driver, "type 127.0.0.1:%d\r", port);
    driver_await(&driver, "text Could not join", "");
    assert_contains(driver.report, "refused");
    driver_do(&driver, "key Return");
    driver_await(&driver, "text 127.0.0.1:", "");
    driver_destroy(&driver);
    close(socket);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_builds_a_tank_moves_it_and_starts_another_match),
        cmocka_unit_test(the_controls_work_and_a_lost_match_can_be_played_again),
        cmocka_unit_test(a_failure_to_join_is_explained_and_leads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
