// The game's command line, from outside.
#include <unistd.h>

#include "shared/base/text.h"
#include "tests/client/driver.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void assert_ends(Process *game, int code, const char *words) {
    assert_int_equal(process_finish(game, DRIVER_PATIENCE), code);
    assert_contains(code == 0 ? process_output(game) : process_errors(game), words);
}

static void assert_runs(const char *const *arguments, int code, const char *words) {
    Process game = process_start(arguments);
    assert_ends(&game, code, words);
    process_free(&game);
}

static void assert_fails(Driver *driver, const char *const *arguments, const char *words) {
    driver_launch(driver, arguments);
    assert_ends(&driver->game, 1, words);
}

TEST(it_answers_without_a_display) {
    assert_runs(ARGUMENTS(GAME, "--help"), 0, "--screenshot");
    assert_runs(ARGUMENTS(GAME, "--version"), 0, SALIENT_VERSION);
    assert_runs(ARGUMENTS(GAME, "--sise", "1x1"), 2, "--sise");
    assert_runs(ARGUMENTS("env", "SDL_VIDEODRIVER=dummy", GAME), 1, "no display");
    assert_runs(ARGUMENTS("env", "-u", "DISPLAY", "SDL_VIDEODRIVER=x11", GAME), 1, "no display");
}

TEST(an_opengl_that_is_too_old_is_named_as_the_cause) {
    Driver driver = driver_create();
    assert_runs(ARGUMENTS("env", "MESA_GL_VERSION_OVERRIDE=2.1", GAME), 1, "OpenGL 3.3");
    driver_destroy(&driver);
}

TEST(bad_input_ends_it_with_the_cause) {
    Scratch scratch = scratch_create();
    Driver driver = driver_create();
    assert_fails(&driver, ARGUMENTS("--map", scratch_write(&scratch, "bad.tmx", "<map")),
                 "bad.tmx");
    assert_fails(&driver, ARGUMENTS("--ai", "nobody"), "nobody");
    assert_fails(&driver, ARGUMENTS("--art", "crayon"), "crayon");
    assert_fails(&driver, ARGUMENTS("--screenshot", scratch.folder), scratch.folder);

    int socket = 0;
    char *port = text_format("%d", driver_hold_port(&socket));
    char *address = text_format("127.0.0.1:%s", port);
    assert_fails(&driver, ARGUMENTS("--join", address), address);
    assert_fails(&driver, ARGUMENTS("--host", "--bind", "127.0.0.1", "--port", port), "in use");
    free(address);
    free(port);
    close(socket);
    driver_destroy(&driver);
    scratch_destroy(&scratch);
}

// 640 by 360, and with too much in it to be one flat colour.
static void assert_is_picture(const char *path) {
    ByteArray png = read_whole(path);
    assert_that(png.count > 30000, "%s has only %u bytes", path, png.count);
    assert_memory_equal(png.items + 12, "IHDR\0\0\x02\x80\0\0\x01\x68", 12);
    array_free(&png);
}

static void assert_stopped_at(const char *path, const char *seconds) {
    ByteArray result = read_whole(path);
    assert_contains((const char *)result.items, seconds);
    array_free(&result);
}

TEST(it_writes_screenshots_and_results_and_quits) {
    Scratch scratch = scratch_create();
    Driver driver = driver_create();
    const char *menu = scratch_path(&scratch, "menu.png");
    scratch_write(&driver.home, DRIVER_SETTINGS, "<settings version='1'/>");
    driver_launch(&driver, ARGUMENTS("--screenshot", menu));
    driver_finish(&driver);
    assert_is_picture(menu);

    const char *match = scratch_path(&scratch, "match.png");
    const char *result = scratch_path(&scratch, "result.json");
    driver_launch(&driver, ARGUMENTS("--map", "duel", "--until", "90", "--screenshot", match,
                                     "--result", result));
    driver_finish(&driver);
    assert_is_picture(match);
    assert_stopped_at(result, "\"seconds\": 90");

    driver_launch(&driver, ARGUMENTS("--skirmish", "--until", "1", "--result", result));
    driver_finish(&driver);
    assert_stopped_at(result, "\"seconds\": 1");
    driver_destroy(&driver);
    scratch_destroy(&scratch);
}

// The game sets this uniform as two floats, which OpenGL refuses.
TEST(an_opengl_error_fails_a_test_but_only_warns_a_player) {
    Scratch mod = scratch_create();
    scratch_write(&mod, "shaders/painter.vert",
                  "uniform vec4 surface; void main() { gl_Position = surface; }");
    scratch_write(&mod, "shaders/painter.frag",
                  "out vec4 result; void main() { result = vec4(1); }");
    Driver driver = driver_create();
    assert_fails(&driver, ARGUMENTS("--mod", mod.folder), "OpenGL: invalid operation");

    char *config = text_format("XDG_CONFIG_HOME=%s", driver.home.folder);
    char *data = text_format("XDG_DATA_HOME=%s", driver.home.folder);
    Process game =
        process_start(ARGUMENTS("env", config, data, "SALIENT_LAN=loopback", GAME, "--size",
                                "320x200", "--mod", mod.folder, "--skirmish", "--until", "1"));
    assert_int_equal(process_finish(&game, DRIVER_PATIENCE), 0);
    assert_contains(process_errors(&game), "the picture may be wrong");
    process_free(&game);
    free(data);
    free(config);
    driver_destroy(&driver);
    scratch_destroy(&mod);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_answers_without_a_display),
        cmocka_unit_test(an_opengl_that_is_too_old_is_named_as_the_cause),
        cmocka_unit_test(bad_input_ends_it_with_the_cause),
        cmocka_unit_test(it_writes_screenshots_and_results_and_quits),
        cmocka_unit_test(an_opengl_error_fails_a_test_but_only_warns_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
