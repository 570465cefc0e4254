// What the user does, and what the widgets make of it.
#pragma once

#include "gui/geometry.h"

typedef enum GuiInputKind {
    GUI_INPUT_MOVE,
    GUI_INPUT_PRESS,
    GUI_INPUT_RELEASE,
    GUI_INPUT_WHEEL,
    GUI_INPUT_KEY,
    GUI_INPUT_TEXT,        // typed or pasted
    GUI_INPUT_COMPOSITION, // what an input method has so far; empty when it ends
    GUI_INPUT_TIME,        // only as the cause of a signal: its time was up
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
    uint8_t clicks; // of a press: 2 for a double click
    uint32_t caret; // of a composition, in characters
} GuiInput;

// The pointer moved, or a button of it did.
static inline bool gui_input_is_pointing(const GuiInput *input) {
    return input->kind == GUI_INPUT_MOVE || input->kind == GUI_INPUT_PRESS ||
           input->kind == GUI_INPUT_RELEASE;
}

// A widget was used. Signals are taken after the input has been handled, so whoever acts on one is
// free to destroy any widget.
typedef struct GuiSignal {
    int id, index;  // the widget's `signal` and `index`
    GuiInput cause; // without its text
} GuiSignal;
