// Chooses a save to carry on from.
#include "client/saves/browser.h"
#include "client/screens/screens.h"

static void open_load(App *app, void *state) {
    app->hosting_save = false;
    *(SaveBrowser **)state = save_browser_open(app, NULL);
}

static void close_load(App *app, void *state) {
    (void)app;
    save_browser_close(*(SaveBrowser **)state);
}

static void update(App *app, void *state, double elapsed) {
    (void)app;
    (void)elapsed;
    save_browser_update(*(SaveBrowser **)state);
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    if (!save_browser_signal(*(SaveBrowser **)state, signal) && signal->id == SIGNAL_BACK) {
        app_show(app, &MENU_SCREEN);
    }
}

const Screen LOAD_SCREEN = {
    "load",           sizeof(SaveBrowser *), .open = open_load, .close = close_load,
    .update = update, .signal = take_signal};
