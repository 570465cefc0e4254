// What the window shows, as lines on standard output, for scripts that drive the game:
//
//     screen NAME
//     window W H SCALE   in pixels
//     focus NAME         the widget that has the keyboard, if it has a name
//     backdrop TICK      of the battle behind the menus
//     widget X Y NAME    each named widget that can be used, by its middle in pixels
//     text TEXT          each piece of text
//     ...                the screen's own lines
//     end
#pragma once

#include "client/app.h"

// Prints "open": input from now on is not lost.
void inspect_begin(void);
void inspect_print(const App *app, const GuiDrawList *list);
