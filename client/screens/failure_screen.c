// Tells why a session failed. Where the player can put that right, it asks, and tries again.
#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "client/wording.h"

typedef enum FailureSignal {
    FAILURE_PASSWORD = 1,
    FAILURE_NAME,
    FAILURE_TRUST,
    FAILURE_WATCH,
    FAILURE_RETRY,
} FailureSignal;

typedef struct FailureScreen {
    GuiField *field;
    GuiLabel *problem;
} FailureScreen;

static GuiWidget *open_question(App *app, const char *title, GuiTone tone) {
    GuiWidget *panel = dialog_open_screen(app, 600, title);
    gui_paragraph(panel, GUI_TYPE_BODY, tone, wording_rejection(app->rejection));
    return panel;
}

static void finish_question(FailureScreen *screen, GuiWidget *panel) {
    GuiWidget *footer = dialog_footer(panel, tr("Back"));
    screen->problem = dialog_problem(footer);
    dialog_primary(footer, "join", tr("Join"), screen->field->widget.signal);
    dialog_focus_field(screen->field);
}

static void ask_password(App *app, FailureScreen *screen) {
    bool wrong = app->rejection == REJECTION_PASSWORD_WRONG;
    GuiWidget *panel = open_question(app, tr("Password"), wrong ? GUI_TONE_BAD : GUI_TONE_TEXT);
    screen->field = dialog_field(panel, "password", "", PASSWORD_SIZE, FAILURE_PASSWORD);
    screen->field->secret = true;
    finish_question(screen, panel);
}

static void ask_name(App *app, FailureScreen *screen) {
    GuiWidget *panel = open_question(app, tr("Your name"), GUI_TONE_TEXT);
    screen->field = dialog_field(panel, "name", app->settings.name, NAME_SIZE, FAILURE_NAME);
    finish_question(screen, panel);
}

// Going back is the answer that a hasty Enter gives.
static void ask_trust(App *app) {
    GuiWidget *panel = open_question(app, tr("The server's key has changed"), GUI_TONE_TEXT);
    char key[FINGERPRINT_TEXT_SIZE];
    fingerprint_format(&app->server_key, key);
    GuiWidget *well = dialog_group(gui_well(panel, (GuiLayout){.padding = 12}), (GuiLayout){0},
                                   wording_place(app->plan.address).text);
    gui_paragraph(well, GUI_TYPE_SMALL, GUI_TONE_ACCENT, key);
    GuiWidget *footer = dialog_footer(panel, NULL);
    gui_button(footer,
               &(GuiButtonDef){"trust", tr("Trust the new key"), FAILURE_TRUST, .index = 0});
    gui_spacer(footer);
    dialog_primary(footer, "back", tr("Go back"), SIGNAL_BACK);
}

static const char *title_of(const App *app) {
    if (app->plan.kind == SESSION_REPLAY) {
        return tr("Could not play the replay");
    }
    if (app->interrupted) {
        return app->rejection == REJECTION_NONE || app->rejection == REJECTION_RESTARTED
                   ? tr("The match was cut short")
                   : tr("You are out of the match");
    }
    return app->plan.kind == SESSION_JOIN ? tr("Could not join") : tr("Could not start the match");
}

static void tell(App *app) {
    Rejection rejection = app->rejection;
    bool guest = app->plan.kind == SESSION_JOIN;
    GuiWidget *panel = dialog_open_screen(app, 600, title_of(app));
    if (rejection != REJECTION_NONE) {
        gui_paragraph(panel, GUI_TYPE_BODY, GUI_TONE_TEXT, wording_rejection(rejection));
    } else if (guest && !app->interrupted) {
        gui_paragraph(panel, GUI_TYPE_BODY, GUI_TONE_TEXT,
                      tr("Check the address, and that the host's lobby is open."));
    }
    bool seatless =
        !app->plan.observe && (rejection == REJECTION_FULL || rejection == REJECTION_STARTED);
    bool invited = seatless || rejection == REJECTION_RESTARTED;
    if (!invited) {
        dialog_cause(panel, app->failure.message);
    }
    GuiWidget *footer = dialog_footer(panel, invited ? tr("Back") : NULL);
    if (guest && rejection == REJECTION_NONE) {
        gui_button(footer, &(GuiButtonDef){"retry", tr("Try again"), FAILURE_RETRY, .index = 0});
    }
    gui_spacer(footer);
    if (seatless) {
        dialog_primary(footer, "watch", tr("Watch"), FAILURE_WATCH);
    } else if (rejection == REJECTION_RESTARTED) {
        dialog_primary(footer, "retry", tr("Join"), FAILURE_RETRY);
    } else {
        dialog_primary(footer, "back", tr("Back"), SIGNAL_BACK);
    }
}

static void open_failure(App *app, void *state) {
    switch (app->rejection) {
    case REJECTION_PASSWORD_NEEDED:
    case REJECTION_PASSWORD_WRONG:
        ask_password(app, state);
        break;
    case REJECTION_NAME_TAKEN:
    case REJECTION_NAME_INVALID:
        ask_name(app, state);
        break;
    case REJECTION_KEY_CHANGED:
        ask_trust(app);
        break;
    default:
        tell(app);
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    FailureScreen *screen = state;
    SessionDef plan = app->plan;
    switch (signal->id) {
    case FAILURE_PASSWORD:
        dialog_take_text(screen->field, app->guest_password, sizeof app->guest_password);
        if (!*app->guest_password) {
            gui_label_set(screen->problem, tr("Enter the password."));
            return;
        }
        plan.password = app->guest_password;
        break;
    case FAILURE_NAME:
        if (!dialog_take_name(app, screen->field, screen->problem)) {
            return;
        }
        app_save_settings(app);
        break;
    case FAILURE_TRUST:
        plan.fingerprint = app->server_key;
        break;
    case FAILURE_WATCH:
        plan.observe = true;
        break;
    case FAILURE_RETRY:
        break;
    default:
        app_show(app, screen_before(&plan));
        return;
    }
    app_start(app, &plan);
}

const Screen FAILURE_SCREEN = {"failure", sizeof(FailureScreen), .open = open_failure,
                               .signal = take_signal};
