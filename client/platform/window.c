#include "client/platform/window.h"

#include <SDL.h>
#include <SDL_image.h>

#include "client/render/gl.h"
#include "gui/field.h"
#include "gui/layout.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"

enum {
    SMALLEST_WIDTH = 320,
    SMALLEST_HEIGHT = 200,
    // Frames a second
    FASTEST_RATE = 500, // for a driver that does not wait for the display
    CALM_RATE = 60,
    HIDDEN_RATE = 10
};

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;

    Display display;
    double presented_ms;
    GuiRect typing_place; // that the input method was last told of
    bool closing, disturbed;
    // As of the input last taken, where SDL's own state is already past all that waits.
    uint16_t modifiers;
    GuiPoint pointer;
    char *text;
};

static bool start_video(bool unattended, Error *error) {
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "there is no display to open a window on: %s", SDL_GetError());
    }
    // SDL falls back on these without a word.
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!unattended && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0)) {
        return error_set(error, "there is no display to open a window on: check DISPLAY or "
                                "WAYLAND_DISPLAY, or use salient-server or salient-tool");
    }
    return true;
}

static WindowSize settle_size(WindowSize wanted, int display) {
    SDL_Rect desktop = {.w = 1600, .h = 900};
    SDL_GetDisplayUsableBounds(display, &desktop);
    return wanted.width && wanted.height ? wanted
                                         : (WindowSize){desktop.w * 9 / 10, desktop.h * 9 / 10};
}

static void fill_screen(Window *window, bool fill) {
    SDL_SetWindowFullscreen(window->handle, fill ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    // Or scrolling at an edge would slip on to the next monitor.
    SDL_SetWindowMouseGrab(window->handle, fill ? SDL_TRUE : SDL_FALSE);
}

static bool open_window(Window *window, bool unattended, Error *error) {
    WindowSize size = settle_size(window->display.size, 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    uint32_t flags = unattended ? 0 : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->handle = SDL_CreateWindow("Salient", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.width, size.height, SDL_WINDOW_OPENGL | flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        return error_set(error, "OpenGL 3.3 is needed, and the %s display does not offer it: %s",
                         SDL_GetCurrentVideoDriver(), SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    SDL_GL_SetSwapInterval(window->display.vsync);
    if (window->display.full_screen) {
        fill_screen(window, true);
    }
    return true;
}

Window *window_create(const Display *display, bool unattended, Error *error) {
    Window *window = NEW(Window);
    window->display = *display;
    if (!start_video(unattended, error) || !open_window(window, unattended, error)) {
        window_destroy(window);
        return NULL;
    }
    window->pointer = (GuiPoint){-1, -1};
    return window;
}

void window_destroy(Window *window) {
    if (!window) {
        return;
    }
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
    free(window->text);
    free(window);
}

static int display_of(const Window *window) {
    return MAX(SDL_GetWindowDisplayIndex(window->handle), 0);
}

void window_set_display(Window *window, const Display *display) {
    const Display *old = &window->display;
    if (display->full_screen != old->full_screen) {
        fill_screen(window, display->full_screen);
    }
    if (display->size.width != old->size.width || display->size.height != old->size.height) {
        WindowSize size = settle_size(display->size, display_of(window));
        int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(display_of(window));
        SDL_RestoreWindow(window->handle);
        SDL_SetWindowSize(window->handle, size.width, size.height);
        SDL_SetWindowPosition(window->handle, middle, middle);
    }
    if (display->vsync != old->vsync) {
        SDL_GL_SetSwapInterval(display->vsync);
    }
    window->display = *display;
}

WindowSize window_desktop_size(const Window *window) {
    SDL_Rect bounds = {0};
    SDL_GetDisplayBounds(display_of(window), &bounds);
    return (WindowSize){bounds.w, bounds.h};
}

bool window_is_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

bool window_draws_in_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

Surface window_surface(const Window *window) {
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window->handle, &width, &height);
    width = MAX(width, 1);
    height = MAX(height, 1);
    float scale = gui_scale_for(width, height, (float)window->display.scale / 100);
    return (Surface){width, height, scale, {(float)width / scale, (float)height / scale}};
}

void window_present(Window *window) {
    SDL_GL_SwapWindow(window->handle);
    window->disturbed = false;
}

bool window_needs_frame(const Window *window) {
    return window->disturbed;
}

void window_pace(Window *window, bool calm) {
    int rate = window->display.frame_cap ? window->display.frame_cap : FASTEST_RATE;
    rate = window_is_hidden(window) ? HIDDEN_RATE : rate;
    double due = window->presented_ms + 1000.0 / (calm ? MIN(rate, CALM_RATE) : rate);
    double now = (double)SDL_GetTicks64();
    if (now < due) {
        SDL_Delay((uint32_t)(due - now));
    }
    window->presented_ms = MAX(now, due);
}

bool window_save_picture(const Window *window, const char *path, Error *error) {
    Surface surface = window_surface(window);
    Picture picture = gl_read_picture(surface.width, surface.height);
    SDL_Surface *pixels =
        SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels, picture.width, picture.height, 32,
                                           picture.width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_Surface *opaque = SDL_ConvertSurfaceFormat(pixels, SDL_PIXELFORMAT_RGB24, 0);
    // Encoded in memory, so that a failure leaves no half of a file.
    size_t room = (size_t)picture.width * picture.height * 4 + 4096;
    void *bytes = memory_alloc(room, 1);
    SDL_RWops *stream = SDL_RWFromMem(bytes, (int)room);
    bool saved = opaque && stream && IMG_SavePNG_RW(opaque, stream, 0) == 0
                     ? file_write(path, bytes, (size_t)SDL_RWtell(stream), error)
                     : error_set(error, "%s: %s", path, SDL_GetError());
    if (stream) {
        SDL_RWclose(stream);
    }
    free(bytes);
    SDL_FreeSurface(opaque);
    SDL_FreeSurface(pixels);
    picture_free(&picture);
    return saved;
}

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
