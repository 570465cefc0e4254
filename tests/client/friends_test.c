// Two real windows go from the menu to a match, over loopback, and back to the lobby.
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/client/driver.h"
#include "tests/support/test.h"

static void meet(Driver *host, Driver *guest) {
    char title[32];
    snprintf(title, sizeof title, "#%d", (int)getpid());
    scratch_write(&host->home, "mod/ai/balanced.lua", "return { think = function() end }");
    driver_launch(host, ARGUMENTS("--bind", "127.0.0.1", "--port", "0", "--name", "Ada", "--title",
                                  title, "--mod", scratch_path(&host->home, "mod")));
    driver_open(guest, ARGUMENTS("--name", "Bo"));
    driver_await_opening(host);
    driver_click_widget(guest, "join");
    driver_click_widget(host, "host");
    driver_fill(host, "password", "sesame");

    driver_click_text(guest, title); // it sorts before any other test's match
    driver_click_widget(guest, "join");
    driver_fill(guest, "password", "barley");
    driver_await(guest, "text That password is wrong", "");
    driver_fill(guest, "password", "sesame");
    driver_await(host, "text Bo has joined", "");
    assert_true(driver_shows(host, "text Only this computer can join", ""));
    driver_fill(guest, "chat", "100%s");
    driver_await(host, "text Bo: 100%s", "");
}

// Ada and Bo, in pink, against an AI.
static void set_up_match(Driver *host, Driver *guest) {
    driver_choose(host, "map", "Crossroads  ·  4 players");
    driver_choose(host, "occupant", "Balanced (AI)");
    driver_await(guest, "text Balanced (AI)", "");
    driver_click_widget(host, "close seats");
    driver_choose(guest, "colour", "Pink");
    driver_click_widget(guest, "team");
    driver_do(guest, "key Up Return");
    driver_await(guest, "text The match starts when", "");
    driver_fill(guest, "chat", "done"); // heard after the changes, which make everybody unready
    driver_await(host, "text Bo: done", "");
    driver_click_widget(guest, "ready");
    driver_click_widget(host, "ready");
}

// With the game stopped, the click and the look queue up, and fall in one frame. The server is
// stopped too, so the marker cannot be its answer.
static void order_in_one_frame(Driver *host, Driver *guest, Pixel goal) {
    assert_false(driver_shows(guest, "marker ", ""));
    kill(host->game.id, SIGSTOP);
    kill(guest->game.id, SIGSTOP);
    driver_click(guest, goal, 3);
    driver_ask(guest);
    kill(guest->game.id, SIGCONT);
    driver_hear(guest);
    kill(host->game.id, SIGCONT);
    assert_true(driver_shows(guest, "legs 0", ""));
    Pixel marker = driver_find(guest, "marker ", "FF").pixel;
    assert_that(hypot(marker.x - goal.x, marker.y - goal.y) < 3, "it is at %d, %d", marker.x,
                marker.y);
}

static void move_and_give_a_builder(Driver *host, Driver *guest) {
    SeenThing before = driver_await_thing(guest, "builder of 2 finished idle");
    assert_false(driver_shows(guest, "thing ", "headquarters of 3 finished idle"));
    driver_click(guest, before.pixel, 1);
    driver_await_thing(guest, "builder of 2 finished idle selected");
    order_in_one_frame(host, guest, (Pixel){before.pixel.x - 40, before.pixel.y - 20});
    SeenThing after = before;
    for (int look = 0; hypot(after.x - before.x, after.y - before.y) < 3; look++) {
        assert_that(look < 200, "the builder has not moved");
        after = driver_await_thing(guest, "builder of 2 finished idle selected");
    }
    driver_do(guest, "key F4");
    driver_click_widget(guest, "give things");
    driver_await(host, "idle builders 3", "");
}

static void signal_and_pause(Driver *host, Driver *guest) {
    driver_do(guest, "key shift+Return");
    driver_await(guest, "text To the team", "");
    driver_do(guest, "type north\r");
    driver_await(host, "text Bo (to the team): north", "");

    // A ping fades, so a slow host may miss one.
    Pixel minimap = driver_find(guest, "widget ", " minimap").pixel;
    for (int tries = 0; !driver_shows(host, "marker ", "FF6FC0FF"); tries++) {
        assert_that(tries < 50, "no pink marker in:\n%s", host->report);
        driver_do(guest, "mousemove %d %d key alt+g", minimap.x, minimap.y);
        driver_look(guest);
        driver_do(host, "key space");
        driver_look(host);
    }

    driver_do(guest, "key Escape");
    driver_click_widget(guest, "pause");
    driver_await(host, "text Paused by Bo", "");
    assert_true(driver_shows(host, "text Goes on in ", " left"));
    assert_true(driver_shows(host, "text To go on, press P", ""));
    driver_do(guest, "key p");
}

static void surrender(Driver *driver) {
    driver_do(driver, "key Escape");
    driver_click_widget(driver, "resign");
    driver_click_widget(driver, "confirm");
}

TEST(friends_meet_play_and_come_back_to_the_lobby) {
    Driver host = driver_create();
    Driver guest = driver_create();
    meet(&host, &guest);
    set_up_match(&host, &guest);
    move_and_give_a_builder(&host, &guest);
    signal_and_pause(&host, &guest);

    surrender(&guest);
    surrender(&host);
    driver_await(&guest, "text Defeat", "");
    driver_click_widget(&guest, "again");
    driver_click_widget(&host, "again");
    driver_click_widget(&host, "remove");
    driver_click_widget(&host, "kick");
    driver_await(&guest, "text The host has removed you.", "");
    driver_destroy(&guest);
    driver_destroy(&host);
}

TEST(a_host_who_is_out_keeps_the_menu_and_gets_back_to_the_lobby) {
    Driver host = driver_create();
    driver_open(&host,
                ARGUMENTS("--host", "--bind", "127.0.0.1", "--port", "0", "--no-lan", "--players",
                          "1", "--map", "crossroads", "--ai", "balanced,balanced"));
    driver_click_widget(&host, "ready");
    driver_await(&host, "screen match", "");
    surrender(&host);
    driver_await(&host, "text The others fight on, and you may watch", "");
    assert_true(driver_shows(&host, "widget ", " stop"));
    driver_do(&host, "key Escape Escape");
    driver_await(&host, "text Copy invite", "");
    driver_click_widget(&host, "stop");
    driver_click_widget(&host, "again");
    driver_await(&host, "screen lobby", "");
    driver_destroy(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(friends_meet_play_and_come_back_to_the_lobby),
        cmocka_unit_test(a_host_who_is_out_keeps_the_menu_and_gets_back_to_the_lobby),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
