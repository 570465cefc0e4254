// How long the real game takes from its start to the menu, and from Start to playing. Each time
// ends when the game has answered a key from that screen, so it includes a whole frame, and the
// tool that presses the key.
#include <stdio.h>
#include <time.h>

#include "shared/base/macros.h"
#include "tests/bench/figures.h"
#include "tests/client/driver.h"

enum {
    ROUNDS = 5
};

static const double TARGET = 2;

// In seconds. The processor's time, of all the game's threads, still tells something on a busy
// machine.
typedef struct Times {
    double wall[ROUNDS], processor[ROUNDS];
} Times;

static double processor_time(const Driver *driver) {
    clockid_t clock;
    return clock_getcpuclockid(driver->game.id, &clock) == 0 ? read_clock(clock) : 0;
}

static double median(double *times) {
    qsort(times, ROUNDS, sizeof *times, compare_figures);
    return times[ROUNDS / 2];
}

static void print_row(const char *what, Times *times) {
    double wall = median(times->wall);
    printf("| %s | %.2f s, with %.2f s of CPU | under %.0f s | %s |\n", what, wall,
           median(times->processor), TARGET, verdict(wall < TARGET));
}

static void time_round(Driver *driver, int round, Times *menu, Times *playing) {
    double began = read_clock(CLOCK_MONOTONIC);
    driver_open(driver, ARGUMENTS("--size", "1280x720"));
    driver_await(driver, "screen menu", "");
    menu->wall[round] = read_clock(CLOCK_MONOTONIC) - began;
    menu->processor[round] = processor_time(driver);

    driver_click_widget(driver, "skirmish");
    driver_await(driver, "focus start", "");
    began = read_clock(CLOCK_MONOTONIC);
    double used = processor_time(driver);
    driver_do(driver, "key Return");
    driver_await(driver, "screen match", "");
    playing->wall[round] = read_clock(CLOCK_MONOTONIC) - began;
    playing->processor[round] = processor_time(driver) - used;
}

int main(void) {
    Times menu, playing;
    Driver driver = driver_create_sized(1280, 720);
    // The defaults, with the battle behind the menu.
    scratch_write(&driver.home, DRIVER_SETTINGS, "<settings version='1'/>");
    for (int round = 0; round < ROUNDS; round++) {
        time_round(&driver, round, &menu, &playing);
    }
    driver_destroy(&driver);
    print_row("From start to menu", &menu);
    print_row("From Start to playing", &playing);
    return 0;
}
