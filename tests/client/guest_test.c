// A real window on a dedicated server whose key changes, and whose line drops.
#include <signal.h>
#include <stdatomic.h>

#include "shared/base/text.h"
#include "tests/client/driver.h"
#include "tests/support/proxy.h"
#include "tests/support/test.h"

// A proxy on a thread of its own, since the driver's calls wait.
typedef struct Wire {
    uv_loop_t loop;
    uv_timer_t timer;
    uv_thread_t thread;
    Proxy *proxy;
    atomic_bool broken, finished;
    bool was_broken;
} Wire;

static void follow_orders(uv_timer_t *timer) {
    Wire *wire = timer->data;
    bool broken = wire->broken;
    if (wire->finished) {
        proxy_destroy(wire->proxy);
        uv_close((uv_handle_t *)timer, NULL);
    } else if (broken != wire->was_broken) {
        wire->was_broken = broken;
        proxy_cut(wire->proxy);
        proxy_set_line(wire->proxy, (Line){.stalled = broken});
    }
}

static void run_wire(void *user) {
    uv_run(&((Wire *)user)->loop, UV_RUN_DEFAULT);
}

static void wire_start(Wire *wire, int port) {
    uv_loop_init(&wire->loop);
    wire->proxy = proxy_create(&wire->loop, (uint16_t)port, (Line){0}, 1);
    uv_timer_init(&wire->loop, &wire->timer);
    wire->timer.data = wire;
    uv_timer_start(&wire->timer, follow_orders, 10, 10);
    assert_int_equal(uv_thread_create(&wire->thread, run_wire, wire), 0);
}

static void wire_stop(Wire *wire) {
    wire->finished = true;
    uv_thread_join(&wire->thread);
    uv_loop_close(&wire->loop);
}

// Each `home` gives it another key. A port of 0 is replaced by the one that it picks.
static Process start_server(const char *home, int *port) {
    static const char LISTENING[] = "listening on 127.0.0.1:";
    char *variable = text_format("XDG_DATA_HOME=%s", home);
    char *number = text_format("%d", *port);
    Process server = process_start(
        ARGUMENTS("env", variable, SERVER, "--bind", "127.0.0.1", "--port", number, "--no-lan"));
    assert_that(process_await(&server, "\n", DRIVER_PATIENCE), "%s", process_errors(&server));
    assert_contains(process_output(&server), LISTENING);
    *port = (int)strtol(strstr(process_output(&server), LISTENING) + strlen(LISTENING), NULL, 10);
    free(number);
    free(variable);
    return server;
}

static void stop_server(Process *server) {
    kill(server->id, SIGTERM);
    assert_int_equal(process_finish(server, DRIVER_PATIENCE), 0);
    process_free(server);
}

static void play_through_a_drop(Driver *driver, Wire *wire) {
    driver_click_widget(driver, "fill");
    driver_await(driver, "text The match starts when", "");
    driver_click_widget(driver, "ready");
    driver_click(driver, driver_await_thing(driver, "builder of 1 finished idle").pixel, 1);
    wire->broken = true;
    driver_await(driver, "text Reconnecting", "");
    wire->broken = false;
    for (int look = 0; driver_shows(driver, "text Reconnecting", ""); look++) {
        assert_that(look < 2000, "it never got back in");
        driver_look(driver);
    }
    driver_click(driver, driver_await_thing(driver, "builder of 1 finished idle").pixel, 1);
    driver_click(driver, (Pixel){200, 240}, 3);
    driver_await_thing(driver, "builder of 1 finished selected");
}

TEST(a_guest_is_warned_of_a_new_key_runs_the_lobby_and_outlasts_a_drop) {
    Driver driver = driver_create();
    int port = 0;
    Process server = start_server(scratch_path(&driver.home, "first"), &port);
    Wire wire = {0};
    wire_start(&wire, port);
    scratch_write(&driver.home, "salient/settings.xml", "<settings");
    driver_open(&driver, ARGUMENTS("--no-lan"));
    driver_await(&driver, "text Your settings were damaged", "");
    driver_do(&driver, "key Return");
    driver_click_widget(&driver, "join");
    driver_fill(&driver, "address", proxy_address(wire.proxy));
    driver_await(&driver, "text You run this lobby", "");
    stop_server(&server);
    driver_await(&driver, "text The host has closed the server.", "");

    // The address is remembered from one run to the next, and so is the key.
    server = start_server(scratch_path(&driver.home, "second"), &port);
    driver_open(&driver, ARGUMENTS("--no-lan"));
    driver_click_widget(&driver, "join");
    driver_await(&driver, "screen join", "");
    driver_do(&driver, "key Return");
    driver_click_widget(&driver, "trust");
    play_through_a_drop(&driver, &wire);

    stop_server(&server);
    wire_stop(&wire);
    driver_destroy(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_is_warned_of_a_new_key_runs_the_lobby_and_outlasts_a_drop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
