// Plays the real game on a virtual display of its own, with xdotool for hands and `--inspect` for
// eyes. Nothing here sleeps: each step waits for what it needs to be on the screen.
#pragma once

#include "tests/support/process.h"
#include "tests/support/scratch.h"

enum {
    DRIVER_PATIENCE = 90 // seconds, for any one step
};

typedef struct Driver {
    Process server, game;
    Scratch home;     // for its settings and its keys
    char display[32]; // "DISPLAY=:N"
    char *report;     // what the window last showed
} Driver;

typedef struct Pixel {
    int x, y;
} Pixel;

typedef struct SeenThing {
    Pixel pixel;
    double x, y; // in metres
} SeenThing;

#define DRIVER_SETTINGS "salient/settings.xml" // in its home

// Starts the display. To save time, its settings have no battle behind the menu.
Driver driver_create(void);
// For a game that is then given that --size.
Driver driver_create_sized(int width, int height);
void driver_destroy(Driver *driver);

// Starts the game in a small window, with these arguments added.
void driver_launch(Driver *driver, const char *const *arguments);
void driver_await_opening(Driver *driver);
// Both of those.
void driver_open(Driver *driver, const char *const *arguments);
// Waits for the game to end, which it must do with success and no complaint.
void driver_finish(Driver *driver);

// Runs xdotool with these words.
__attribute__((format(printf, 2, 3))) void driver_do(Driver *driver, const char *format, ...);

// Waits for a line of the report that starts and ends so, and gives what follows its start.
const char *driver_await(Driver *driver, const char *start, const char *end);
// Whether the last report has one.
bool driver_shows(const Driver *driver, const char *start, const char *end);
// The place that such a line of the last report gives.
SeenThing driver_find(const Driver *driver, const char *start, const char *end);
// Gets a new report: asks for one, and hears it.
void driver_look(Driver *driver);
void driver_ask(Driver *driver);
void driver_hear(Driver *driver);

void driver_click_widget(Driver *driver, const char *name);
void driver_click_text(Driver *driver, const char *text);
// Types one word into a field, and presses Enter.
void driver_fill(Driver *driver, const char *field, const char *word);
// From a drop-down list.
void driver_choose(Driver *driver, const char *list, const char *option);
// By the end of its line, such as "tank of 1 finished idle".
SeenThing driver_await_thing(Driver *driver, const char *description);
void driver_click(Driver *driver, Pixel pixel, int button);

// A port of the loopback address that is ours, and refuses every connection. Close the socket.
int driver_hold_port(int *socket_out);
