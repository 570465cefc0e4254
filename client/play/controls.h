// The match's mouse and keys.
#pragma once

#include "client/play/play.h"

// For the pointer's input that no widget wanted, and for all of it during a drag.
void controls_pointer(Play *play, const Input *input);
// For a key that the HUD and the screen had no use for.
void controls_key(Play *play, Keystroke stroke);
// Once a frame: moves the camera for the wheel, the keys that are held, and a pointer at the
// window's edge. It also drops a tool that only Shift was holding.
void controls_steer(Play *play, const Window *window, double elapsed);
