#include "tests/support/display.h"

#include "shared/base/text.h"
#include "tests/support/test.h"

Process display_start(int width, int height) {
    char *screen = text_format("%dx%dx24", width, height);
    Process server = process_start(ARGUMENTS("Xvfb", "-displayfd", "1", "-nolisten", "tcp",
                                             "-noreset", "-screen", "0", screen));
    free(screen);
    assert_that(process_await(&server, "\n", 60), "Xvfb did not start: %s",
                process_errors(&server));
    const char *number = process_output(&server);
    char *name = text_format(":%.*s", (int)strcspn(number, "\n"), number);
    setenv("DISPLAY", name, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    free(name);
    return server;
}
