// What the user does, and what the widgets make of it.
#pragma once

#include "gui/geometry.h"

typedef enum GuiInputKind {
    GUI_INPUT_MOVE,
    GUI_INPUT_PRESS,
    GUI_INPUT_RELEASE,
    GUI_INPUT_WHEEL,
    GUI_INPUT_KEY,
    GUI_INPUT_TEXT, // typed or pasted
} GuiInputKind;

typedef enum GuiMouseButton {
    GUI_MOUSE_LEFT,
    GUI_MOUSE_MIDDLE,
    GUI_MOUSE_RIGHT
} GuiMouseButton;

typedef enum GuiKey {
    GUI_KEY_OTHER,
    GUI_KEY_LEFT,
    GUI_KEY_RIGHT,
    GUI_KEY_UP,
    GUI_KEY_DOWN,
    GUI_KEY_HOME,
    GUI_KEY_END,
    GUI_KEY_TAB,
    GUI_KEY_ENTER,
    GUI_KEY_SPACE,
    GUI_KEY_ESCAPE,
    GUI_KEY_BACKSPACE,
    GUI_KEY_DELETE,
    GUI_KEY_SELECT_ALL,
} GuiKey;

typedef struct GuiInput {
    GuiInputKind kind;
    GuiPoint pointer;
    GuiMouseButton button;
    float wheel; // notches away from the user
    GuiKey key;
    const char *text;
    bool shift, control;
} GuiInput;

// A widget was used. Signals are taken after the input has been handled, so whoever acts on one is
// free to destroy any widget.
typedef struct GuiSignal {
    int id, index;  // the widget's `signal` and `index`
    GuiInput cause; // without its text
} GuiSignal;
