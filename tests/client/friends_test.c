// Two real windows, one hosting and one joining, over loopback.
#include <math.h>
#include <signal.h>

#include "shared/base/text.h"
#include "tests/client/driver.h"
#include "tests/support/test.h"

static void meet(Driver *host, Driver *guest) {
    static const char LISTENING[] = "listening on 127.0.0.1:";
    driver_open(host, ARGUMENTS("--host", "--bind", "127.0.0.1", "--port", "0", "--name", "Ada"));
    assert_true(process_await(&host->game, LISTENING, DRIVER_PATIENCE));
    const char *port = strstr(process_output(&host->game), LISTENING) + strlen(LISTENING);
    char *address = text_format("127.0.0.1:%ld", strtol(port, NULL, 10));
    driver_open(guest, ARGUMENTS("--join", address, "--name", "Bo"));
    free(address);
    driver_await(host, "text Bo has joined", "");
    driver_await(guest, "text Ada", "");
}

TEST(friends_meet_talk_and_play_to_a_winner) {
    Driver host = driver_create();
    Driver guest = driver_create();
    meet(&host, &guest);
    driver_click_widget(&guest, "chat");
    driver_look(&guest);
    driver_do(&guest, "type 100%%s\r");
    driver_await(&host, "text Bo: 100%s", "");
    driver_click_widget(&guest, "ready");
    driver_click_widget(&host, "ready");

    SeenThing before = driver_await_thing(&guest, "builder of 2 finished idle");
    assert_false(driver_shows(&guest, "thing ", "headquarters of 1 finished"));
    driver_click(&guest, before.pixel, 1);
    driver_click(&guest, (Pixel){before.pixel.x - 60, before.pixel.y - 30}, 3);
    SeenThing after = before;
    for (int look = 0; hypot(after.x - before.x, after.y - before.y) < 5; look++) {
        assert_that(look < 200, "the builder has not moved");
        after = driver_await_thing(&guest, "builder of 2 finished idle selected");
    }

    driver_do(&guest, "key Escape");
    driver_click_widget(&guest, "resign");
    driver_await(&host, "text Victory", "");
    driver_await(&guest, "text Defeat", "");
    driver_destroy(&guest);
    driver_destroy(&host);
}

TEST(a_guest_is_told_when_the_host_is_lost) {
    Driver host = driver_create();
    Driver guest = driver_create();
    meet(&host, &guest);
    driver_click_widget(&guest, "ready");
    driver_click_widget(&host, "ready");
    driver_await(&guest, "screen match", "");
    kill(host.game.id, SIGKILL);
    driver_await(&guest, "text The match was cut short", "");
    driver_destroy(&guest);
    driver_destroy(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(friends_meet_talk_and_play_to_a_winner),
        cmocka_unit_test(a_guest_is_told_when_the_host_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
