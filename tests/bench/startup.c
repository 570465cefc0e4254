// How long the real game takes from its start to the menu, and from Start to playing. Each time
// ends when the game has answered a key from that screen, so it includes a whole frame, and the
// tool that presses the key.
#include <stdio.h>

#include <uv.h>

#include "tests/client/driver.h"

enum {
    ROUNDS = 5
};

static const double TARGET = 2;

static double seconds(void) {
    return (double)uv_hrtime() / 1e9;
}

static int compare(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

static void print_row(const char *what, double *times) {
    qsort(times, ROUNDS, sizeof *times, compare);
    double median = times[ROUNDS / 2];
    printf("| %s | %.2f s (%.2f to %.2f) | under %.0f s | %s |\n", what, median, times[0],
           times[ROUNDS - 1], TARGET, median < TARGET ? "met" : "missed");
}

int main(void) {
    double menu[ROUNDS], playing[ROUNDS];
    Driver driver = driver_create_sized(1280, 720);
    // The defaults, with the battle behind the menu.
    scratch_write(&driver.home, DRIVER_SETTINGS, "<settings version='1'/>");
    for (int round = 0; round < ROUNDS; round++) {
        double began = seconds();
        driver_open(&driver, ARGUMENTS("--size", "1280x720"));
        driver_await(&driver, "screen menu", "");
        menu[round] = seconds() - began;

        driver_click_widget(&driver, "skirmish");
        driver_await(&driver, "focus start", "");
        began = seconds();
        driver_do(&driver, "key Return");
        driver_await(&driver, "screen match", "");
        playing[round] = seconds() - began;

        driver_do(&driver, "key Escape");
        driver_click_widget(&driver, "leave");
        driver_click_widget(&driver, "quit");
        driver_finish(&driver);
    }
    driver_destroy(&driver);
    print_row("From start to menu", menu);
    print_row("From Start to playing", playing);
    return 0;
}
