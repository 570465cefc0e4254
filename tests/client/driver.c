#include "tests/client/driver.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <time.h>

#include "shared/base/text.h"
#include "tests/support/display.h"
#include "tests/support/test.h"

typedef ARRAY(const char *) WordArray;

Driver driver_create(void) {
    return driver_create_sized(640, 360);
}

Driver driver_create_sized(int width, int height) {
    Driver driver = {.server = display_start(width, height), .home = scratch_create()};
    scratch_write(&driver.home, DRIVER_SETTINGS,
                  "<settings version='1'><menu_battle>false</menu_battle></settings>");
    snprintf(driver.display, sizeof driver.display, "DISPLAY=%s", getenv("DISPLAY"));
    return driver;
}

static void end_game(Driver *driver) {
    if (driver->game.pipes[0] || driver->game.pipes[1]) {
        process_free(&driver->game);
    }
    driver->game = (Process){0};
}

void driver_destroy(Driver *driver) {
    end_game(driver);
    kill(driver->server.id, SIGTERM); // lets it remove its socket
    process_finish(&driver->server, DRIVER_PATIENCE);
    process_free(&driver->server);
    scratch_destroy(&driver->home);
    free(driver->report);
}

static void add_words(WordArray *words, const char *const *added) {
    for (; *added; added++) {
        array_push(words, *added);
    }
}

void driver_launch(Driver *driver, const char *const *arguments) {
    WordArray words = {0};
    char *config = text_format("XDG_CONFIG_HOME=%s", driver->home.folder);
    char *data = text_format("XDG_DATA_HOME=%s", driver->home.folder);
    add_words(&words, ARGUMENTS("env", driver->display, "LC_ALL=C", "SALIENT_LAN=loopback", config,
                                data, GAME, "--size", "640x360", "--quality", "low", "--inspect"));
    add_words(&words, arguments);
    array_push(&words, NULL);
    end_game(driver);
    driver->game = process_start(words.items);
    array_free(&words);
    free(data);
    free(config);
}

void driver_await_opening(Driver *driver) {
    assert_that(process_await(&driver->game, "open\n", DRIVER_PATIENCE), "it did not open: %s",
                process_errors(&driver->game));
}

void driver_open(Driver *driver, const char *const *arguments) {
    driver_launch(driver, arguments);
    driver_await_opening(driver);
}

void driver_finish(Driver *driver) {
    int code = process_finish(&driver->game, DRIVER_PATIENCE);
    const char *errors = process_errors(&driver->game);
    assert_that(code == 0 && !strstr(errors, "salient:"), "it ended with %d: %s", code, errors);
}

void driver_do(Driver *driver, const char *format, ...) {
    char line[256];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);

    WordArray words = {0};
    add_words(&words, ARGUMENTS("env", driver->display, "xdotool"));
    char *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        array_push(&words, word);
    }
    array_push(&words, NULL);
    Process tool = process_start(words.items);
    assert_that(process_finish(&tool, DRIVER_PATIENCE) == 0, "xdotool: %s", process_errors(&tool));
    process_free(&tool);
    array_free(&words);
}

// The key queues behind all earlier input, so the report shows what came of that.
void driver_ask(Driver *driver) {
    ByteArray *heard = &driver->game.heard[0];
    memset(heard->items, 0, heard->count);
    heard->count = 0;
    driver_do(driver, "key F12");
}

void driver_hear(Driver *driver) {
    assert_that(process_await(&driver->game, "\nend\n", DRIVER_PATIENCE), "no report came: %s",
                process_errors(&driver->game));
    free(driver->report);
    driver->report = text_duplicate(process_output(&driver->game));
}

void driver_look(Driver *driver) {
    driver_ask(driver);
    driver_hear(driver);
}

static const char *find_line(const char *report, const char *start, const char *end) {
    for (const char *line = report; *line; line += strcspn(line, "\n") + 1) {
        size_t length = strcspn(line, "\n");
        if (length >= strlen(start) + strlen(end) && strncmp(line, start, strlen(start)) == 0 &&
            strncmp(line + length - strlen(end), end, strlen(end)) == 0) {
            return line + strlen(start);
        }
    }
    return NULL;
}

bool driver_shows(const Driver *driver, const char *start, const char *end) {
    return find_line(driver->report, start, end) != NULL;
}

const char *driver_await(Driver *driver, const char *start, const char *end) {
    time_t deadline = time(NULL) + DRIVER_PATIENCE;
    do {
        assert_that(time(NULL) < deadline, "no \"%s...%s\" in:\n%s", start, end, driver->report);
        driver_look(driver);
    } while (!driver_shows(driver, start, end));
    return find_line(driver->report, start, end);
}

void driver_click(Driver *driver, Pixel pixel, int button) {
    driver_do(driver, "mousemove %d %d click %d", pixel.x, pixel.y, button);
}

static SeenThing read_place(const char *text) {
    char *rest = NULL;
    SeenThing thing;
    thing.pixel.x = (int)strtol(text, &rest, 10);
    thing.pixel.y = (int)strtol(rest, &rest, 10);
    thing.x = strtod(rest, &rest);
    thing.y = strtod(rest, NULL);
    return thing;
}

SeenThing driver_find(const Driver *driver, const char *start, const char *end) {
    const char *found = find_line(driver->report, start, end);
    assert_that(found, "no \"%s...%s\" in:\n%s", start, end, driver->report);
    return read_place(found);
}

static void click_line(Driver *driver, const char *start, const char *name) {
    char *end = text_format(" %s", name);
    driver_click(driver, read_place(driver_await(driver, start, end)).pixel, 1);
    free(end);
}

void driver_click_widget(Driver *driver, const char *name) {
    click_line(driver, "widget ", name);
}

void driver_click_text(Driver *driver, const char *text) {
    click_line(driver, "at ", text);
}

void driver_fill(Driver *driver, const char *field, const char *word) {
    driver_click_widget(driver, field);
    driver_look(driver); // the game takes text only once a field has the focus
    driver_do(driver, "type %s\r", word);
}

void driver_choose(Driver *driver, const char *list, const char *option) {
    driver_click_widget(driver, list);
    driver_click_text(driver, option);
}

SeenThing driver_await_thing(Driver *driver, const char *description) {
    return read_place(driver_await(driver, "thing ", description));
}

int driver_hold_port(int *socket_out) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    *socket_out = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(*socket_out, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(*socket_out, (struct sockaddr *)&address, &size), 0);
    return ntohs(address.sin_port);
}
