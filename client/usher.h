// Starts and stops sessions, and opens the screen that is asked for, or that the session's phase
// calls for. Never call it from a screen's own code.
#pragma once

#include "client/app.h"

typedef struct Usher {
    App *app;
    bool queued;    // the plan is to start as soon as it can
    bool direct;    // the session is the command line's, so its failure is the program's
    bool concluded; // its end has been dealt with
    bool picturing; // this frame is the screenshot
    uint32_t round; // of the match that was last shown
    bool raising;   // the loading screen has said that the terrain comes next
    bool failed;
    Error *error;
} Usher;

// With the command line's match, or else the menu. `error` must outlive it.
Usher usher_begin(App *app, Error *error);
// Closes the screen and the session. False if anything has failed.
bool usher_end(Usher *usher);

// Once a frame, before the input.
void usher_update(Usher *usher);
// Makes the screen's widgets anew, in a new theme or language.
void usher_restyle_screen(App *app);
// Makes the program quit. The first cause is the one that is kept.
void usher_fail(Usher *usher, const Error *cause);
