#include <string.h>

#include "client/screens/dialog.h"
#include "client/screens/match_list.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "shared/base/text.h"

typedef enum JoinSignal {
    JOIN_PLAY = 1,
    JOIN_WATCH,
    JOIN_DIRECTORY
} JoinSignal;

typedef struct JoinScreen {
    MatchList matches;
    GuiField *address, *name, *directory;
    GuiLabel *problem;
    bool editing_directory;
} JoinScreen;

static void open_join(App *app, void *state) {
    JoinScreen *screen = state;
    const Settings *settings = &app->settings;
    GuiWidget *panel = dialog_open_screen(app, 860, tr("Join a match"));
    match_list_build(&screen->matches, panel, JOIN_PLAY);
    match_list_search(&screen->matches, app);

    GuiWidget *group =
        dialog_group(panel, (GuiLayout){0}, tr("Or an invite, or the host's address"));
    screen->address = dialog_field(group, "address", settings->address, INVITE_SIZE, JOIN_PLAY);
    screen->address->prompt = tr("Paste an invite with Ctrl + V, or type HOST or HOST:PORT");
    GuiWidget *row = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 12});
    screen->name = dialog_field(dialog_group(row, (GuiLayout){.grow = 1}, tr("Your name")), "name",
                                settings->name, NAME_SIZE, JOIN_PLAY);
    screen->directory =
        dialog_field(dialog_group(row, (GuiLayout){.grow = 1}, tr("Directory")), "directory",
                     settings->directory, PLACE_TEXT_SIZE, JOIN_DIRECTORY);
    screen->directory->prompt = tr("Optional: a server that lists internet matches");

    GuiWidget *footer = dialog_footer(panel, tr("Back"));
    screen->problem = dialog_problem(footer);
    gui_button(footer, &(GuiButtonDef){"watch", tr("Watch"), JOIN_WATCH, .index = 0});
    dialog_primary(footer, "join", tr("Join"), JOIN_PLAY);
    dialog_focus_field(screen->address);
}

static void close_join(App *app, void *state) {
    match_list_stop(&((JoinScreen *)state)->matches, app);
}

static void change_directory(App *app, JoinScreen *screen) {
    gui_label_set(screen->problem, "");
    if (strcmp(screen->directory->text, app->settings.directory) != 0 &&
        dialog_take_directory(app, screen->directory, screen->problem)) {
        app_save_settings(app);
        match_list_search(&screen->matches, app);
    }
}

// An address that is being typed outranks the list. With none, the first match is ready to join.
static void settle_choice(const App *app, JoinScreen *screen) {
    GuiList *rows = screen->matches.rows;
    if (*screen->address->text && app->gui->focused == &screen->address->widget) {
        rows->chosen = GUI_NO_ROW;
    } else if (!*screen->address->text && rows->chosen == GUI_NO_ROW && rows->count > 0) {
        rows->chosen = 0;
    }
}

static void update(App *app, void *state, double elapsed) {
    (void)elapsed;
    JoinScreen *screen = state;
    bool editing = app->gui->focused == &screen->directory->widget;
    if (screen->editing_directory && !editing) {
        change_directory(app, screen);
    }
    screen->editing_directory = editing;
    match_list_update(&screen->matches);
    settle_choice(app, screen);
}

static bool take_destination(App *app, JoinScreen *screen) {
    const Finding *chosen = match_list_chosen(&screen->matches);
    if (chosen) {
        return text_copy(app->destination, sizeof app->destination, chosen->invite);
    }
    dialog_take_text(screen->address, app->destination, sizeof app->destination);
    Invite invite;
    Error error;
    if (!invite_parse(app->destination, &invite, &error)) {
        gui_label_set(screen->problem, *app->destination
                                           ? error.message
                                           : tr("Choose a match, or enter an address."));
        return false;
    }
    return text_copy(app->settings.address, sizeof app->settings.address, app->destination);
}

static void join(App *app, JoinScreen *screen, bool observe) {
    settle_choice(app, screen);
    if (take_destination(app, screen) && dialog_take_name(app, screen->name, screen->problem)) {
        app_save_settings(app);
        SessionDef plan = app_default_plan(app, SESSION_JOIN);
        plan.address = app->destination;
        plan.observe = observe;
        app_start(app, &plan);
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    if (signal->id == SIGNAL_BACK) {
        app_show(app, &MENU_SCREEN);
    } else if (signal->id == JOIN_DIRECTORY) {
        change_directory(app, state);
    } else {
        join(app, state, signal->id == JOIN_WATCH);
    }
}

const Screen JOIN_SCREEN = {
    "join",           sizeof(JoinScreen),   .open = open_join, .close = close_join,
    .update = update, .signal = take_signal};
