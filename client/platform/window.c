#include "client/platform/window.h"

#include <SDL.h>
#include <SDL_image.h>

#include "client/platform/window_private.h"
#include "client/render/gl.h"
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
