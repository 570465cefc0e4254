// A frame takes the worker's newest snapshot, lets the session's phase choose the screen, deals
// with the input, and draws. Screens are changed only between those steps, so none is ever closed
// from inside its own code.
#include "client/loop.h"

#include "client/inspect.h"
#include "client/outfit.h"
#include "client/render/gl.h"
#include "client/screens/screens.h"
#include "client/usher.h"

static const double LONGEST_STEP = 0.25;
static const double LONGEST_REST = 1; // between frames that look the same
static const unsigned FLAT_OUT_POLL_MS = 10;

typedef struct Loop {
    App *app;
    Usher usher;
    GuiDrawList list, last_list;
    double painted_at;
    bool misdrawn; // OpenGL has reported an error
    bool inspecting;
} Loop;

static void hand_signals(App *app) {
    for (GuiSignal signal; gui_take_signal(app->gui, &signal);) {
        app->screen->signal(app, app->state, &signal);
    }
}

static bool toggles_full_screen(const App *app, const Input *input) {
    bool spoken_for = (app->sheet && settings_sheet_is_listening(app->sheet)) ||
                      (gui_is_typing(app_front_gui(app)) &&
                       (input->scancode < SDL_SCANCODE_F1 || input->scancode > SDL_SCANCODE_F12));
    return input->gui.kind == GUI_INPUT_KEY && !input->repeat && !spoken_for &&
           bindings_find(&app->settings.keys, input_chord(input)).hotkey == HOTKEY_FULL_SCREEN;
}

// The match has its own handler. Menus leave all to their widgets, but for Escape.
static void hand_input(App *app, const Input *input) {
    const Screen *screen = app->screen;
    const Gui *front = app_front_gui(app);
    uint32_t uses = front->uses;
    if (toggles_full_screen(app, input)) {
        app->settings.display.full_screen ^= true;
        app_save_settings(app);
    } else if (app->sheet) {
        settings_sheet_input(app->sheet, input);
    } else if (screen->input) {
        screen->input(app, app->state, input);
    } else if (!gui_input(app->gui, &input->gui) && input->gui.key == GUI_KEY_ESCAPE) {
        screen->signal(app, app->state, &(GuiSignal){.id = SIGNAL_BACK});
    }
    if (front->uses != uses && input->gui.kind != GUI_INPUT_MOVE) {
        sound_click(app->sound, app->now);
    }
    hand_signals(app);
}

static void follow_settings(App *app) {
    bool restyled = false;
    Error cause;
    bool applied = outfit_update(app, &restyled, &cause);
    app->surface = window_surface(app->window);
    if (restyled) {
        if (app->session) {
            session_set_palette(app->session, (Palette)app->settings.palette);
        }
        usher_restyle_screen(app);
    }
    if (app->sheet && restyled) {
        settings_sheet_rebuild(app->sheet);
    }
    if (app->sheet && !applied) {
        settings_sheet_complain(app->sheet, &cause);
    }
    if (app->sheet && !settings_sheet_update(app->sheet)) {
        settings_sheet_close(app->sheet);
        app->sheet = NULL;
    }
}

// What follows a change of screen waits for the next frame.
static void take_input(Loop *loop) {
    App *app = loop->app;
    Input input;
    while (!app->next && !app->starting &&
           window_take_input(app->window, app_front_gui(app), &input)) {
        if (app->options.inspect && input.scancode == SDL_SCANCODE_F12) {
            loop->inspecting = true;
        } else if (!app->options.screenshot) {
            hand_input(app, &input);
            loop->painted_at = input.gui.kind == GUI_INPUT_MOVE ? loop->painted_at : 0;
        }
        if (app->sheet) {
            follow_settings(app);
        }
    }
    app->quitting |= window_is_closing(app->window);
}

// The battle runs behind every screen but the match's. A match that is loading needs the processor,
// while a lobby's keeps the battle that the menus had. True if there is nothing more to wait for.
static bool tend_backdrop(Loop *loop) {
    App *app = loop->app;
    bool loading = app->screen == &LOADING_SCREEN;
    bool wanted = app->settings.menu_battle && !app->backdrop_broken && !app->screen->draw_world &&
                  !(loading && (app->plan.kind == SESSION_ALONE ||
                                app->plan.kind == SESSION_REPLAY || !app->backdrop));
    if (wanted && !app->backdrop) {
        app->backdrop =
            backdrop_create(&app->options.session, app->renderer, app->options.screenshot != NULL);
    }
    BackdropState state = wanted ? backdrop_update(app->backdrop, (Palette)app->settings.palette,
                                                   !window_is_hidden(app->window), app->now)
                                 : BACKDROP_OVER;
    if (state == BACKDROP_OVER || state == BACKDROP_BROKEN) {
        app->backdrop_broken |= state == BACKDROP_BROKEN;
        backdrop_destroy(app->backdrop, &app->chores);
        app->backdrop = NULL;
    }
    return state != BACKDROP_STARTING;
}

// Without a battle behind it, a menu that stands still costs next to nothing.
static bool is_worth_painting(const Loop *loop) {
    const App *app = loop->app;
    return window_needs_frame(app->window) || app->now > loop->painted_at + LONGEST_REST ||
           !gui_draw_is_same(&loop->list, &loop->last_list);
}

// False if the window is left as it was.
static bool draw(Loop *loop) {
    App *app = loop->app;
    Gui *gui = app_front_gui(app);
    GuiDrawList spare = loop->last_list;
    loop->last_list = loop->list;
    loop->list = spare;
    gui_update(gui, app->surface.size, app->now);
    gui_draw_begin(&loop->list, gui->metrics, app->surface.size);
    bool seen = loop->usher.picturing || !window_is_hidden(app->window);
    bool moving = app->screen->draw_world != NULL;
    if (moving) {
        app->screen->draw_world(app, app->state);
    } else if (seen) {
        moving = backdrop_draw(app->backdrop, app->surface, gui->theme, &loop->list);
    }
    gui_draw(gui, &loop->list);
    if (!seen || !(moving || is_worth_painting(loop))) {
        return false;
    }
    if (!moving) {
        glClear(GL_COLOR_BUFFER_BIT);
    }
    painter_paint(app->painter, &loop->list, app->surface);
    loop->painted_at = app->now;
    return true;
}

// A test or a screenshot fails on an error. A player loses no match to a driver's quirk.
static void check_drawing(Loop *loop) {
    const Options *options = &loop->app->options;
    Error cause;
    if (gl_check(&cause)) {
        return;
    }
    if (options->inspect || options->screenshot) {
        usher_fail(&loop->usher, &cause);
    } else if (!loop->misdrawn) {
        log_print(NULL, LOG_WARNING, "%s; the picture may be wrong", cause.message);
    }
    loop->misdrawn = true;
}

static void finish_frame(Loop *loop, bool painted) {
    App *app = loop->app;
    Error cause;
    check_drawing(loop);
    if (loop->usher.picturing && !loop->usher.failed &&
        !window_save_picture(app->window, app->options.screenshot, &cause)) {
        usher_fail(&loop->usher, &cause);
    }
    app->quitting |= loop->usher.picturing;
    if (loop->inspecting && !app->next && !app->starting) {
        inspect_print(app, &loop->list);
        loop->inspecting = false;
    }
    if (painted) {
        window_present(app->window);
    }
    window_pace(app->window, !app->screen->draw_world);
}

static void run_frame(Loop *loop) {
    App *app = loop->app;
    double now = session_clock();
    double elapsed = MIN(now - app->now, LONGEST_STEP);
    app->now = app->gui->now = now;
    app->surface = window_surface(app->window);
    usher_update(&loop->usher);
    if (app->quitting) {
        return;
    }
    bool settled = tend_backdrop(loop);
    if (loop->usher.picturing ? !settled : app->plan.flat_out) {
        // Nobody watches, and drawing would take the processor from the match.
        take_input(loop);
        uv_sleep(FLAT_OUT_POLL_MS);
        return;
    }
    if (app->screen->begin) {
        app->screen->begin(app, app->state, elapsed);
    }
    take_input(loop);
    hand_signals(app); // those of timers
    follow_settings(app);
    if (app->screen->update) {
        app->screen->update(app, app->state, elapsed);
    }
    sound_update(app->sound, &app->settings, app->session ? session_snapshot(app->session) : NULL,
                 now);
    finish_frame(loop, draw(loop));
}

bool loop_run(App *app, Error *error) {
    Loop loop = {.app = app, .usher = usher_begin(app, error)};
    if (app->options.inspect) {
        inspect_begin();
    }
    while (!app->quitting) {
        run_frame(&loop);
    }
    gui_draw_free(&loop.list);
    gui_draw_free(&loop.last_list);
    return usher_end(&loop.usher);
}
