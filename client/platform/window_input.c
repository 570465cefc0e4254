// Turns SDL's events into Inputs, and tends the clipboard and the input method.
#include "client/platform/window_private.h"
#include "gui/field.h"
#include "shared/base/macros.h"

static GuiKey key_of(SDL_Keycode code, bool control) {
    static const struct {
        SDL_Keycode code;
        GuiKey key;
    } KEYS[] = {
        {SDLK_LEFT, GUI_KEY_LEFT},     {SDLK_RIGHT, GUI_KEY_RIGHT},
        {SDLK_UP, GUI_KEY_UP},         {SDLK_DOWN, GUI_KEY_DOWN},
        {SDLK_HOME, GUI_KEY_HOME},     {SDLK_END, GUI_KEY_END},
        {SDLK_RETURN, GUI_KEY_ENTER},  {SDLK_KP_ENTER, GUI_KEY_ENTER},
        {SDLK_TAB, GUI_KEY_TAB},       {SDLK_SPACE, GUI_KEY_SPACE},
        {SDLK_ESCAPE, GUI_KEY_ESCAPE}, {SDLK_BACKSPACE, GUI_KEY_BACKSPACE},
        {SDLK_DELETE, GUI_KEY_DELETE},
    };
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].code == code) {
            return KEYS[i].key;
        }
    }
    return control && code == SDLK_a ? GUI_KEY_SELECT_ALL : GUI_KEY_OTHER;
}

static void give_text(Window *window, const char *text, Input *out) {
    gui_replace_text(&window->text, text);
    out->gui.kind = GUI_INPUT_TEXT;
    out->gui.text = window->text;
}

bool window_copy_text(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}

static void use_clipboard(Window *window, const Gui *gui, SDL_Keycode code, Input *out) {
    if (code == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        give_text(window, pasted, out);
        SDL_free(pasted);
        return;
    }
    char *selected = code == SDLK_c || code == SDLK_x ? gui_copy_selection(gui) : NULL;
    if (selected && window_copy_text(selected) && code == SDLK_x) {
        out->gui.key = GUI_KEY_DELETE;
    }
    free(selected);
}

// A Cyrillic or Greek layout has no C or V: there, the shortcuts are where an American one has
// them.
static SDL_Keycode shortcut_of(SDL_Keysym key) {
    bool letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return letter && key.sym > SDLK_DELETE ? SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A)
                                           : key.sym;
}

static bool read_key(Window *window, const Gui *gui, const SDL_KeyboardEvent *event, Input *out) {
    window->modifiers = event->keysym.mod;
    if (event->type == SDL_KEYUP) {
        return false;
    }
    bool control = window->modifiers & KMOD_CTRL;
    out->gui =
        (GuiInput){.kind = GUI_INPUT_KEY, .key = key_of(shortcut_of(event->keysym), control)};
    out->scancode = event->keysym.scancode;
    out->repeat = event->repeat;
    if (control && gui_is_typing(gui)) {
        use_clipboard(window, gui, shortcut_of(event->keysym), out);
    }
    // A held key must not go on to press whatever comes up next.
    return !out->repeat || (out->gui.key != GUI_KEY_ENTER && out->gui.key != GUI_KEY_ESCAPE);
}

// SDL has places in the desktop's points, which are not always pixels.
static float units_in_point(const Window *window) {
    int width = 0;
    SDL_GetWindowSize(window->handle, &width, NULL);
    return window_surface(window).size.x / (float)MAX(width, 1);
}

static void move_pointer(Window *window, int x, int y) {
    float scale = units_in_point(window);
    window->pointer = (GuiPoint){((float)x + 0.5F) * scale, ((float)y + 0.5F) * scale};
}

static bool read_button(Window *window, const SDL_MouseButtonEvent *event, Input *out) {
    move_pointer(window, event->x, event->y);
    out->gui.kind = event->type == SDL_MOUSEBUTTONDOWN ? GUI_INPUT_PRESS : GUI_INPUT_RELEASE;
    out->gui.button = event->button == SDL_BUTTON_LEFT     ? GUI_MOUSE_LEFT
                      : event->button == SDL_BUTTON_MIDDLE ? GUI_MOUSE_MIDDLE
                                                           : GUI_MOUSE_RIGHT;
    out->clicks = out->gui.clicks = event->clicks;
    return event->button <= SDL_BUTTON_RIGHT;
}

static void give_composition(Window *window, const char *text, int caret, Input *out) {
    give_text(window, text, out);
    out->gui.kind = GUI_INPUT_COMPOSITION;
    out->gui.caret = (uint32_t)MAX(caret, 0);
}

static bool read_event(Window *window, const Gui *gui, const SDL_Event *event, Input *out) {
    *out = (Input){0};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return read_key(window, gui, &event->key, out);
    case SDL_TEXTINPUT:
        give_text(window, event->text.text, out);
        return true;
    case SDL_TEXTEDITING:
        give_composition(window, event->edit.text, event->edit.start, out);
        return true;
    case SDL_TEXTEDITING_EXT:
        give_composition(window, event->editExt.text, event->editExt.start, out);
        SDL_free(event->editExt.text);
        return true;
    case SDL_MOUSEMOTION:
        move_pointer(window, event->motion.x, event->motion.y);
        out->gui.kind = GUI_INPUT_MOVE;
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return read_button(window, &event->button, out);
    case SDL_MOUSEWHEEL:
        out->gui = (GuiInput){.kind = GUI_INPUT_WHEEL, .wheel = event->wheel.preciseY};
        return true;
    default:
        window->closing |= event->type == SDL_QUIT;
        window->disturbed |= event->type == SDL_WINDOWEVENT;
        return false;
    }
}

// It is off while no field has the focus, or it would swallow the match's keys.
static void tend_input_method(Window *window, const Gui *gui) {
    GuiRect caret = {0};
    bool typing = gui_typing_place(gui, &caret);
    if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
        (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
    if (typing && (caret.x != window->typing_place.x || caret.y != window->typing_place.y)) {
        float scale = 1 / units_in_point(window);
        SDL_SetTextInputRect(&(SDL_Rect){(int)(caret.x * scale), (int)(caret.y * scale), 1,
                                         (int)(caret.height * scale)});
    }
    window->typing_place = caret;
}

bool window_take_input(Window *window, const Gui *gui, Input *out) {
    tend_input_method(window, gui);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (read_event(window, gui, &event, out)) {
            out->gui.pointer = window->pointer;
            out->gui.shift = window->modifiers & KMOD_SHIFT;
            out->gui.control = window->modifiers & KMOD_CTRL;
            out->alt = window->modifiers & KMOD_ALT;
            return true;
        }
    }
    return false;
}

bool window_is_closing(const Window *window) {
    return window->closing;
}

bool window_is_key_held(const Window *window, SDL_Scancode key) {
    return SDL_GetKeyboardFocus() == window->handle && SDL_GetKeyboardState(NULL)[key];
}

bool window_has_pointer(const Window *window) {
    return SDL_GetMouseFocus() == window->handle && SDL_GetKeyboardFocus() == window->handle &&
           window->pointer.x >= 0;
}

GuiPoint window_pointer(const Window *window) {
    return window->pointer;
}
