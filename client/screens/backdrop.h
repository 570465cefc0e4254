// The scene behind the menus: a base and its army on parade, under a slowly drifting camera.
#pragma once

#include "client/platform/window.h"
#include "client/render/renderer.h"
#include "shared/content/content.h"

typedef struct Backdrop Backdrop;

// Makes it, unless it has been made. With broken rules or maps it stays NULL, and starting a match
// reports them.
void backdrop_prepare(Backdrop **backdrop, const Content *content, Renderer *renderer);
void backdrop_destroy(Backdrop *backdrop);

// With NULL, it fills the window with the theme's colour.
void backdrop_draw(Backdrop *backdrop, Surface surface, double now, const GuiTheme *theme);
