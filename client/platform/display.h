// How the player wants the window.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    AUTOMATIC = 0, // for the settings that say so
    LEAST_WINDOW_SIDE = 200,
    MOST_WINDOW_SIDE = 16384,
};

typedef struct WindowSize {
    int32_t width, height;
} WindowSize;

typedef struct Display {
    bool full_screen;
    WindowSize size; // otherwise; AUTOMATIC takes most of the desktop
    bool vsync;
    int32_t frame_cap; // frames a second, or 0 for none
    int32_t scale;     // of the interface, in percent, or AUTOMATIC
} Display;
