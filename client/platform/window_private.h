// What window.c and window_input.c share.
#pragma once

#include <SDL.h>

#include "client/platform/window.h"

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;

    Display display;
    double presented_ms;
    GuiRect typing_place; // that the input method was last told of
    bool closing, disturbed;
    // As of the input last taken, where SDL's own state is already past all that waits.
    uint16_t modifiers;
    GuiPoint pointer;
    char *text;
};
