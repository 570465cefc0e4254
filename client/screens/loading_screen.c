#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/bar.h"

typedef struct LoadingScreen {
    GuiLabel *words, *figure;
    GuiBar *bar;
} LoadingScreen;

// How much is done when each step begins, roughly as they take time.
static const float READING = 0.1F;
static const float SEATING = 0.45F;
static const float RAISING = 0.7F;

static const char *const ADVICE[] = {
    TR_LATER(
        "Money flows only through your territory. An extractor that is cut off pays a quarter."),
    TR_LATER("Look for the thin neck in the enemy's territory: a few fast units can cut it."),
    TR_LATER("High ground is hidden from below."),
    TR_LATER("Wrecks are money. Hold the field after a fight, and send a builder."),
    TR_LATER("A supplied unit repairs itself once it is out of the fighting."),
};

static void open_loading(App *app, void *state) {
    LoadingScreen *screen = state;
    bool joining = app->plan.kind == SESSION_JOIN;
    GuiWidget *panel = dialog_open(app->gui, 520, joining ? tr("Connecting") : tr("Loading"));
    GuiWidget *progress = gui_box(panel, (GuiLayout){.gap = 8});
    GuiWidget *line = gui_box(progress, (GuiLayout){.flow = GUI_ROW, .gap = 10});
    screen->words = gui_label(line, GUI_TYPE_BODY, GUI_TONE_TEXT,
                              joining ? wording_place(app->plan.address).text : "");
    screen->words->widget.layout.grow = 1;
    screen->figure = gui_label(line, GUI_TYPE_STRONG, GUI_TONE_ACCENT, "");
    screen->bar = gui_bar(progress, (GuiLayout){.height = 6}, GUI_TONE_ACCENT);
    screen->bar->sweeps = true;
    gui_paragraph(panel, GUI_TYPE_SMALL, GUI_TONE_MUTED,
                  tr(ADVICE[(uint64_t)app->now % COUNT_OF(ADVICE)]));
    gui_button(panel, &(GuiButtonDef){"back", tr("Cancel"), SIGNAL_BACK, .layout.x = GUI_END});
}

static void show(LoadingScreen *screen, const char *words, float level) {
    gui_label_set(screen->words, words);
    gui_label_print(screen->figure, tr("%d%%"), (int)(level * 100));
    screen->bar->sweeps = false;
    screen->bar->level = level;
}

static void update(App *app, void *state, double elapsed) {
    (void)elapsed;
    const Snapshot *known = app->session ? session_snapshot(app->session) : NULL;
    bool joining = app->plan.kind == SESSION_JOIN;
    if (known && known->started) {
        show(state, tr("Raising the terrain"), RAISING);
    } else if (known && joining && known->progress.total > 0) {
        Progress progress = known->progress;
        show(state, wording_progress(progress).text,
             RAISING * (float)progress.done / (float)progress.total);
    } else if (known && known->map) {
        show(state, tr("Seating the players"), joining ? RAISING : SEATING);
    } else if (!joining) {
        show(state, tr("Reading the rules and the map"), READING);
    }
}

static void go_back(App *app, void *state, const GuiSignal *signal) {
    (void)state;
    (void)signal;
    app_show(app, screen_before(&app->plan));
}

const Screen LOADING_SCREEN = {"loading",          sizeof(LoadingScreen),
                               .in_session = true, .open = open_loading,
                               .update = update,   .signal = go_back};
