// The window, its OpenGL 3.3 context, and what the user does in it. For the main thread.
#pragma once

#include "client/keys.h"
#include "client/platform/display.h"
#include "gui/gui.h"
#include "shared/base/error.h"

typedef struct Window Window;

// Places are in the interface's units.
typedef struct Input {
    GuiInput gui;
    SDL_Scancode scancode; // the key's place on the keyboard, whatever is printed on it
    bool repeat, alt;
    uint8_t clicks; // 2 for a double click
} Input;

static inline Chord input_chord(const Input *input) {
    return (Chord){input->scancode,
                   (uint8_t)(input->gui.shift * CHORD_SHIFT | input->gui.control * CHORD_CTRL |
                             input->alt * CHORD_ALT)};
}

typedef struct Surface {
    int32_t width, height; // in pixels
    float scale;           // pixels in a unit
    GuiPoint size;         // in units
} Surface;

// Nobody needs to see an `unattended` one, so it can do without a desktop.
Window *window_create(const Display *display, bool unattended, Error *error);
void window_destroy(Window *window);

// Costs nothing while it stays the same.
void window_set_display(Window *window, const Display *display);
WindowSize window_desktop_size(const Window *window);
// Minimised, or on another workspace.
bool window_is_hidden(const Window *window);
bool window_draws_in_software(void);
Surface window_surface(const Window *window);
void window_present(Window *window);
// Waits until the next frame is due. A `calm` one, such as a menu's, is not worth more than 60 a
// second.
void window_pace(Window *window, bool calm);
// Whether the desktop has done anything to it since the last frame was shown.
bool window_needs_frame(const Window *window);
// Writes the frame that is about to be shown as a PNG.
bool window_save_picture(const Window *window, const char *path, Error *error);

// False when nothing waits. Its text lasts until the next call. The clipboard's keys work on the
// field of `gui` that has the focus.
bool window_take_input(Window *window, const Gui *gui, Input *out);
// Whether the user, or a signal, has asked the program to end.
bool window_is_closing(const Window *window);
bool window_is_key_held(const Window *window, SDL_Scancode key);
// Whether the window is the active one, with the pointer inside it.
bool window_has_pointer(const Window *window);
// As of the input last taken.
GuiPoint window_pointer(const Window *window);

// False if the desktop has no clipboard.
bool window_copy_text(const char *text);
