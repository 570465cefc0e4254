// Every way of giving an order, in the real window. The match is paused, so that the orders stay
// as they were given however slow the machine is. An OpenGL error ends the game, and so the test.

#include <time.h>

#include "shared/base/text.h"
#include "tests/client/driver.h"
#include "tests/support/test.h"

enum {
    SIDE = 160 // of the map
};

// The turret makes a wreck of the scout, and the far builder is a blip.
static const char SCENARIO[] =
    "return { map = 'flat.map', players = { { team = 1, money = 9000 }, { team = 2 } },\n"
    "  on_start = function(game)\n"
    "    for _, it in ipairs{ {1, 'headquarters', 40, 40}, {1, 'factory', 24, 38},\n"
    "        {1, 'factory', 24, 27}, {1, 'turret', 52, 28}, {1, 'radar', 40, 28},\n"
    "        {1, 'builder', 50, 40}, {1, 'tank', 34, 48}, {1, 'tank', 39, 48},\n"
    "        {1, 'missile', 44, 48}, {2, 'scout', 60, 32}, {2, 'builder', 110, 110} } do\n"
    "      game.spawn{ player = it[1], type = it[2], x = it[3], y = it[4] }\n"
    "    end\n"
    "  end }\n";

static const char *write_scenario(Scratch *scratch) {
    char line[SIDE + 1] = "";
    memset(line, '.', SIDE);
    char *map = text_format("type octile\nheight %d\nwidth %d\nmap\n", SIDE, SIDE);
    for (int y = 0; y < SIDE; y++) {
        char *longer = text_format("%s%s\n", map, line);
        free(map);
        map = longer;
    }
    scratch_write(scratch, "flat.map", map);
    free(map);
    return scratch_write(scratch, "drill.lua", SCENARIO);
}

static Pixel place_of(const Driver *driver, const char *description) {
    return driver_find(driver, "thing ", description).pixel;
}

static void await_line(Driver *driver, const char *line) {
    time_t deadline = time(NULL) + DRIVER_PATIENCE;
    char *whole = text_format("\n%s\n", line);
    do {
        assert_that(time(NULL) < deadline, "no \"%s\" in:\n%s", line, driver->report);
        driver_look(driver);
    } while (!strstr(driver->report, whole));
    free(whole);
}

static long widest_ring(Driver *driver) {
    static const char START[] = "\nring ";
    long widest = 0;
    driver_look(driver);
    for (const char *at = strstr(driver->report, START); at; at = strstr(at + 1, START)) {
        long radius = strtol(at + strlen(START), NULL, 10);
        widest = MAX(widest, radius);
    }
    return widest;
}

static void order_army(Driver *driver) {
    driver_do(driver, "key F2 ctrl+1 mousemove 200 120 mousedown 3 mousemove 440 100");
    driver_await(driver, "cursor move", "");
    driver_do(driver, "mouseup 3 keydown shift key d mousemove 420 200");
    driver_await(driver, "cursor refused", "");
    Pixel home = place_of(driver, "headquarters of 1 finished idle");
    driver_do(driver, "mousemove %d %d click 1 key n mousemove 420 200 click 1 key a click 1",
              home.x, home.y);
    Pixel minimap = driver_find(driver, "widget ", " minimap").pixel;
    driver_do(driver, "key f mousemove %d %d click 1 keyup shift", minimap.x, minimap.y);
    driver_await(driver, "orders tank: move guard attack_ground attack_move patrol patrol", "");

    driver_do(driver, "key h h j k Tab Tab s k");
    await_line(driver, "orders missile:");
    await_line(driver, "stance missile: 2 hold_fire");
    assert_true(driver_shows(driver, "stance tank: 2 hold_fire retreat", ""));
    assert_true(driver_shows(driver, "orders tank: move guard", ""));
}

static void order_builder(Driver *driver) {
    Pixel wreck = place_of(driver, "wreck of 2");
    Pixel factory = place_of(driver, "factory of 1 finished idle");
    driver_click(driver, place_of(driver, "builder of 1 finished idle"), 1);
    driver_do(driver, "mousemove %d %d", wreck.x, wreck.y);
    driver_await(driver, "cursor reclaim", "");
    driver_do(driver, "click 3 keydown shift mousedown 3 mousemove_relative 40 0 mouseup 3");
    driver_do(driver, "mousemove %d %d click 3 key y mousedown 1 mousemove_relative 40 0 mouseup 1",
              factory.x, factory.y);
    driver_do(driver, "keyup shift");
    driver_await(driver, "orders builder: reclaim reclaim_area assist repair_area", "");

    Pixel minimap = driver_find(driver, "widget ", " minimap").pixel;
    assert_true(widest_ring(driver) < 30);
    driver_do(driver, "key y mousemove %d %d mousedown 1 mousemove_relative 23 0 mouseup 1",
              minimap.x, minimap.y);
    await_line(driver, "orders builder: repair_area");
    assert_in_range(widest_ring(driver), 39, 41); // 23 of its 92 pixels are a quarter of the map

    driver_click_widget(driver, "wall");
    driver_do(driver, "mousemove 380 200 mousedown 1 mousemove 450 200");
    for (int looks = 0; strtol(driver_await(driver, "ghosts ", ""), NULL, 10) < 4; looks++) {
        assert_that(looks < 100, "no row in:\n%s", driver->report);
    }
    driver_do(driver, "mouseup 1");
    driver_await(driver, "orders builder: build build build build", "");
    driver_do(driver, "key ctrl+Delete");
    await_line(driver, "stance builder: 0 self_destruct");
    driver_click_widget(driver, "self_destruct");
    await_line(driver, "stance builder: 0");
}

static void order_factories(Driver *driver) {
    driver_do(driver, "key ctrl+f shift+q ctrl+q l c");
    driver_await(driver, "text Build this first: Lab", "");
    await_line(driver, "text 8"); // four tanks in each of two
    await_line(driver, "stance factory: 0 repeat");
    Pixel tile = driver_find(driver, "widget ", " tank").pixel;
    driver_do(driver, "mousemove %d %d", tile.x, tile.y);
    driver_await(driver, "text Loses to", "");
}

static void select_and_look(Driver *driver) {
    Pixel tank = place_of(driver, "tank of 1 finished");
    // A slow frame can come between the two clicks.
    for (int tries = 0; !driver_shows(driver, "text 2 selected", "") || tries == 0; tries++) {
        assert_that(tries < 20, "no double click in:\n%s", driver->report);
        driver_do(driver, "mousemove %d %d click --repeat 2 --delay 1 1", tank.x, tank.y);
        driver_look(driver);
    }
    assert_true(driver_shows(driver, "thing ", "tank of 1 finished selected"));
    driver_click(driver, place_of(driver, "radar of 1 finished idle"), 1);
    for (int looks = 0; widest_ring(driver) < 60; looks++) {
        assert_that(looks < 100, "no radar's range in:\n%s", driver->report);
    }
    driver_do(driver, "key 1");
    await_line(driver, "text 3 selected");

    driver_do(driver, "key ctrl+F5 End");
    Pixel blip = driver_await_thing(driver, "blip of 2").pixel;
    driver_do(driver, "mousemove %d %d mousedown 3 mousemove_relative 30 0 mouseup 3", blip.x,
              blip.y);
    await_line(driver, "orders tank: attack_area");
    driver_click(driver, blip, 1);
    await_line(driver, "text Radar contact");
    driver_do(driver, "key F5");
    driver_look(driver);
    assert_int_equal(place_of(driver, "tank of 1 finished").x, tank.x);
    driver_do(driver, "key F1");
    driver_await_thing(driver, "builder of 1 finished idle selected");
}

static void change_layout(Driver *driver, const char *layout) {
    Process tool = process_start(ARGUMENTS("env", driver->display, "setxkbmap", layout));
    assert_that(process_finish(&tool, DRIVER_PATIENCE) == 0, "%s", process_errors(&tool));
    process_free(&tool);
}

// The key that is Q in America is A in France, and the other way round.
static void relabel_keys(Driver *driver) {
    driver_click_widget(driver, "select_army");
    await_line(driver, "text A");
    assert_null(strstr(driver->report, "\ntext Q\n"));
    change_layout(driver, "fr");
    await_line(driver, "text Q");
    assert_null(strstr(driver->report, "\ntext A\n"));
}

TEST(every_order_can_be_given_and_the_cursor_foretells_it) {
    Scratch scratch = scratch_create();
    Driver driver = driver_create();
    driver_open(&driver, ARGUMENTS("--skirmish", "--scenario", write_scenario(&scratch)));
    driver_await_thing(&driver, "wreck of 2");
    driver_do(&driver, "key p equal equal minus");
    await_line(&driver, "text Press P to go on");
    await_line(&driver, "text ×1.5");
    long tick = strtol(driver_await(&driver, "tick ", ""), NULL, 10);

    order_army(&driver);
    order_builder(&driver);
    order_factories(&driver);
    select_and_look(&driver);

    assert_true(labs(strtol(driver_await(&driver, "tick ", ""), NULL, 10) - tick) < 10);
    driver_do(&driver, "key p equal equal equal equal");
    driver_await(&driver, "text Tank ready", "");
    relabel_keys(&driver);
    driver_destroy(&driver);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_order_can_be_given_and_the_cursor_foretells_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
