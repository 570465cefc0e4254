// The match's mouse and keys. Keys go by their place on the keyboard.
#pragma once

#include "client/play/play.h"

enum {
    BATCH = 5 // units that Shift queues at once
};

typedef struct OrderKey {
    OrderKind kind;
    SDL_Scancode key;
    const char *title, *tip; // not yet translated
} OrderKey;

extern const SDL_Scancode BUILD_KEYS[BUILD_KEY_COUNT];
extern const SDL_Scancode PING_KEY;
extern const OrderKey ORDER_KEYS[3];

// A zeroed one is ready.
typedef struct Controls {
    int recalled; // the group that was last called up
    double recalled_at;
    ThingId last_idle;
} Controls;

// For input that no widget wanted, and for all of it during a drag.
void controls_input(Controls *controls, Play *play, const Input *input);
// Moves the camera for the wheel, the keys that are held, and a pointer at the window's edge.
// It also drops a tool that only Shift was holding.
void controls_steer(Play *play, const Window *window, double elapsed);

// Selects the idle builder after the last one, and looks at it.
void controls_next_idle(Controls *controls, Play *play);
bool thing_is_idle_builder(const Snapshot *known, const Thing *thing);
