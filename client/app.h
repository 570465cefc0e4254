// What lasts as long as the program, and what a screen may ask of it. For the main thread.
#pragma once

#include <limits.h>

#include "client/chores.h"
#include "client/language/languages.h"
#include "client/options.h"
#include "client/platform/painter.h"
#include "client/screens/backdrop.h"
#include "client/screens/campaign.h"
#include "client/screens/setup.h"
#include "client/session/session.h"
#include "client/settings.h"
#include "client/settings/sheet.h"
#include "client/sound/sound.h"
#include "net/trust/password.h"

typedef struct App App;

// Only `open` is required. Its state is `size` zeroed bytes, and its widgets go when it does.
typedef struct Screen {
    const char *name;
    size_t size;
    bool in_session; // showing any other screen ends the session
    void (*open)(App *app, void *state);
    void (*close)(App *app, void *state);
    // Once a frame, before the input and after it.
    void (*begin)(App *app, void *state, double elapsed);
    void (*update)(App *app, void *state, double elapsed);
    // In place of gui_input.
    void (*input)(App *app, void *state, const Input *input);
    void (*signal)(App *app, void *state, const GuiSignal *signal);
    // Makes its widgets again, after a change of theme or language. Without this, the screen is
    // closed and opened.
    void (*restyle)(App *app, void *state);
    // In place of the backdrop.
    void (*draw_world)(App *app, void *state);
    // Prints more lines for --inspect.
    void (*inspect)(const void *state);
} Screen;

enum {
    SIGNAL_BACK = -1 // every screen gets this for Escape
};

struct App {
    Options options;
    NameArray mods; // which the options borrow
    Content *content;
    Window *window;
    Painter *painter;
    Renderer *renderer;
    Sound *sound; // NULL without a device
    Languages *languages;
    GuiTheme theme;
    Gui *gui;
    Backdrop *backdrop;
    bool backdrop_broken;
    SettingsSheet *sheet; // while it is open, it shows in place of the screen's widgets
    Surface surface;
    double now;
    Chores chores;

    const Screen *screen, *next;
    void *state;
    bool quitting;

    Session *session;
    SessionDef plan; // of that session, or of the next
    bool starting;   // the plan is to start, in place of any session that runs
    Error failure;   // why the last one failed
    Rejection rejection;
    Fingerprint server_key; // that it showed
    bool interrupted;       // it had got as far as the lobby

    Settings settings; // what is changed here is applied in the next frame
    Settings applied;
    Settings filed; // as they were read, before the command line had its say

    // What the player last entered
    uint32_t menu_entry;
    Error settings_fault;          // until the menu has told of it
    Error mods_fault;              // likewise
    Error save_fault;              // likewise, of one that was written on leaving a match
    char destination[INVITE_SIZE]; // of the match to join
    char title[ADVERT_TEXT_SIZE];  // of the match to host
    char guest_password[PASSWORD_SIZE], host_password[PASSWORD_SIZE];
    FindingOptions finding;
    uint16_t port;
    Setup setup;
    Campaign campaign;
    char save[PATH_MAX];   // that was last chosen
    bool hosting_save;     // the host's screen is for that
    char replay[PATH_MAX]; // that was last watched
    bool coached;          // the first steps have been taken, or waved away
};

App *app_create(const Options *options, Error *error);
// NULL is allowed.
void app_destroy(App *app);

// Both take effect once the input in hand has been dealt with.
void app_show(App *app, const Screen *screen);
void app_start(App *app, const SessionDef *plan);

// Takes the paths, and loads everything afresh with those mods. There must be no session, and the
// screen must then be changed. If it fails, the old ones stay.
bool app_use_mods(App *app, NameArray paths, Error *error);

// Over the screen, which goes on behind it but gets no input.
void app_open_settings(App *app);
// The widgets that the player sees.
Gui *app_front_gui(const App *app);

// A failure is told on standard error, and the game goes on.
bool app_save_settings(const App *app);

// What the command line says of every match that a menu starts.
SessionDef app_default_plan(const App *app, SessionKind kind);
