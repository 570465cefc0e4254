// The two screens that only tell: that a session is starting, and why one failed.
#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/bar.h"
#include "shared/base/text.h"

static void go_back(App *app, void *state, const GuiSignal *signal) {
    (void)state;
    (void)signal;
    app_show(app, screen_before(app->plan.kind));
}

static void open_loading(App *app, void *state) {
    (void)state;
    bool joining = app->plan.kind == SESSION_JOIN;
    GuiWidget *panel = dialog_open(app->gui, 460, joining ? tr("Connecting") : tr("Loading"));
    GuiLabel *words = gui_label(panel, GUI_TYPE_BODY, GUI_TONE_MUTED,
                                joining ? app->address : tr("Preparing the battlefield"));
    text_make_printable(words->text);
    gui_bar(panel, (GuiLayout){.height = 4}, GUI_TONE_ACCENT)->sweeps = true;
    gui_button(panel, &(GuiButtonDef){"back", tr("Cancel"), SIGNAL_BACK, .layout.x = GUI_END});
}

static void open_failure(App *app, void *state) {
    (void)state;
    const char *title = app->interrupted                 ? tr("The match was cut short")
                        : app->plan.kind == SESSION_JOIN ? tr("Could not join")
                                                         : tr("Could not start the match");
    GuiWidget *panel = dialog_open_screen(app, 600, title);
    if (app->rejection != REJECTION_NONE) {
        gui_paragraph(panel, GUI_TYPE_BODY, GUI_TONE_TEXT, wording_rejection(app->rejection));
    } else if (app->plan.kind == SESSION_JOIN && !app->interrupted) {
        gui_paragraph(panel, GUI_TYPE_BODY, GUI_TONE_TEXT,
                      tr("Check the address, and that the host's lobby is open."));
    }
    gui_paragraph(gui_well(panel, (GuiLayout){.padding = 12}), GUI_TYPE_SMALL, GUI_TONE_BAD,
                  app->failure.message);
    GuiWidget *footer = dialog_footer(panel, NULL);
    gui_spacer(footer);
    dialog_primary(footer, "back", tr("Back"), SIGNAL_BACK);
}

const Screen LOADING_SCREEN = {"loading", .in_session = true, .open = open_loading,
                               .signal = go_back};
const Screen FAILURE_SCREEN = {"failure", .open = open_failure, .signal = go_back};
