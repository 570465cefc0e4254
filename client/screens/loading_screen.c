#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/bar.h"

typedef struct LoadingScreen {
    GuiLabel *words;
    GuiBar *bar;
} LoadingScreen;

static void open_loading(App *app, void *state) {
    LoadingScreen *screen = state;
    bool joining = app->plan.kind == SESSION_JOIN;
    GuiWidget *panel = dialog_open(app->gui, 460, joining ? tr("Connecting") : tr("Loading"));
    screen->words = gui_label(panel, GUI_TYPE_BODY, GUI_TONE_MUTED,
                              joining ? wording_place(app->plan.address).text
                                      : tr("Preparing the battlefield"));
    screen->bar = gui_bar(panel, (GuiLayout){.height = 4}, GUI_TONE_ACCENT);
    screen->bar->sweeps = true;
    gui_button(panel, &(GuiButtonDef){"back", tr("Cancel"), SIGNAL_BACK, .layout.x = GUI_END});
}

static void update(App *app, void *state, double elapsed) {
    (void)elapsed;
    LoadingScreen *screen = state;
    Progress progress = app->session ? session_snapshot(app->session)->progress : (Progress){0};
    if (progress.total > 0 && app->plan.kind == SESSION_JOIN) {
        screen->bar->sweeps = progress.done == 0;
        screen->bar->level = (float)progress.done / (float)progress.total;
        gui_label_set(screen->words, wording_progress(progress).text);
    }
}

static void go_back(App *app, void *state, const GuiSignal *signal) {
    (void)state;
    (void)signal;
    app_show(app, screen_before(app->plan.kind));
}

const Screen LOADING_SCREEN = {"loading",          sizeof(LoadingScreen),
                               .in_session = true, .open = open_loading,
                               .update = update,   .signal = go_back};
