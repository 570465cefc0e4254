// The battle behind the menus: a real match between two AIs, which menu/battle.lua stages, under a
// camera that drifts toward the fighting. It starts on threads of its own, and fades in when it
// has.
#pragma once

#include "client/chores.h"
#include "client/platform/window.h"
#include "client/render/renderer.h"
#include "client/session/session.h"

typedef struct Backdrop Backdrop;

// `plan` gives the content and the mods. A `still` one runs flat out to a good moment, and stops.
Backdrop *backdrop_create(const SessionDef *plan, Renderer *renderer, bool still);
// Does not wait for its match to stop. NULL is allowed.
void backdrop_destroy(Backdrop *backdrop, Chores *chores);

typedef enum BackdropState {
    BACKDROP_STARTING,
    BACKDROP_SHOWING,
    BACKDROP_OVER,   // it has run its time
    BACKDROP_BROKEN, // by the rules or the map, say: starting a match will report that
} BackdropState;

// Call it once a frame. While it is not `watched`, the match is paused.
BackdropState backdrop_update(Backdrop *backdrop, Palette palette, bool watched, double now);

Tick backdrop_tick(const Backdrop *backdrop);

// Draws the battle, if there is one, and adds to the list as much of the theme's wallpaper as is to
// cover it. False if there is none. NULL is allowed.
bool backdrop_draw(Backdrop *backdrop, Surface surface, const GuiTheme *theme, GuiDrawList *list);
