// Who can find and join a match that is to be hosted. The match itself is set up in the lobby.
#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "gui/check.h"
#include "gui/choice.h"
#include "shared/base/text.h"

typedef enum HostSignal {
    HOST_OPEN = 1
} HostSignal;

typedef struct HostScreen {
    GuiField *name, *title, *password, *port, *directory;
    GuiChoice *internet;
    GuiWidget *internet_options;
    GuiCheck *listed;
    GuiLabel *advice, *problem;
} HostScreen;

static void build_names(HostScreen *screen, GuiWidget *panel, const App *app) {
    GuiWidget *row = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 12});
    screen->name = dialog_field(dialog_group(row, (GuiLayout){.grow = 1}, tr("Your name")), "name",
                                app->settings.name, NAME_SIZE, HOST_OPEN);
    screen->title = dialog_field(dialog_group(row, (GuiLayout){.grow = 1}, tr("Title")), "title",
                                 app->settings.title, ADVERT_TEXT_SIZE, HOST_OPEN);
    screen->title->prompt = tr("What others see in the list");

    row = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 12});
    screen->password = dialog_field(dialog_group(row, (GuiLayout){.grow = 1}, tr("Password")),
                                    "password", app->host_password, PASSWORD_SIZE, HOST_OPEN);
    screen->password->prompt = tr("None");
    screen->password->secret = true;
    char *port = text_format("%d", app->port);
    screen->port = dialog_field(dialog_group(row, (GuiLayout){.grow = 1}, tr("Port")), "port", port,
                                sizeof "65535", HOST_OPEN);
    free(port);
}

static void build_range(HostScreen *screen, GuiWidget *panel, const App *app) {
    GuiWidget *group = dialog_group(panel, (GuiLayout){0}, tr("Who can join"));
    screen->internet = gui_choice(group, (GuiLayout){0}, 0, 0);
    screen->internet->widget.name = "range";
    gui_choice_add(screen->internet, tr("Players on my network (LAN)"));
    gui_choice_add(screen->internet, tr("Players on the internet too"));
    screen->internet->chosen = app->finding.internet;
    screen->advice = gui_paragraph(group, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");

    group = screen->internet_options = dialog_group(panel, (GuiLayout){0}, tr("Directory"));
    screen->directory =
        dialog_field(group, "directory", app->settings.directory, PLACE_TEXT_SIZE, HOST_OPEN);
    screen->directory->prompt = tr("Optional: it relays for you if your router will not open");
    screen->listed = gui_check(group, tr("List the match there, for anybody to see"), 0, 0);
    screen->listed->widget.name = "listed";
    screen->listed->ticked = !app->finding.unlisted;
}

static void open_host(App *app, void *state) {
    HostScreen *screen = state;
    GuiWidget *panel = dialog_open_screen(
        app, 620, app->hosting_save ? tr("Host a saved match") : tr("Host a match"));
    build_names(screen, panel, app);
    build_range(screen, panel, app);
    GuiWidget *footer = dialog_footer(panel, tr("Back"));
    screen->problem = dialog_problem(footer);
    dialog_primary(footer, "start", tr("Open the lobby"), HOST_OPEN);
}

static void update(App *app, void *state, double elapsed) {
    (void)elapsed;
    HostScreen *screen = state;
    bool internet = screen->internet->chosen;
    screen->internet_options->hidden = !internet;
    screen->listed->widget.disabled = !*screen->directory->text;
    gui_label_set(screen->advice,
                  internet ? tr("The game asks your router to open the port. The lobby tells you "
                                "whether that worked, and gives you an invite to send.")
                  : app->hosting_save
                      ? tr("The match shows by itself in their Join screen. Each player gets their "
                           "own seat back.")
                      : tr("The match shows by itself in their Join screen. You choose the "
                           "map and the seats next."));
}

static bool take_fields(App *app, HostScreen *screen) {
    int64_t port = 0;
    if (!text_to_integer(screen->port->text, &port) || port < 0 || port > UINT16_MAX) {
        gui_label_set(screen->problem, tr("A port is a number up to 65535."));
        return false;
    }
    app->port = (uint16_t)port;
    app->finding.internet = screen->internet->chosen;
    app->finding.unlisted = !screen->listed->ticked;
    dialog_take_text(screen->password, app->host_password, sizeof app->host_password);
    dialog_take_text(screen->title, app->settings.title, sizeof app->settings.title);
    return dialog_take_name(app, screen->name, screen->problem) &&
           (!app->finding.internet ||
            dialog_take_directory(app, screen->directory, screen->problem));
}

static void start(App *app) {
    char *usual = text_format(tr("%s's match"), app->settings.name);
    text_copy(app->title, sizeof app->title, *app->settings.title ? app->settings.title : usual);
    free(usual);
    SessionDef plan = app_default_plan(app, SESSION_HOST);
    plan.people = 2;
    plan.match.ai = NULL;
    plan.port = app->port;
    plan.password = app->host_password;
    plan.repeats = true;
    plan.finding = app->finding;
    plan.finding.title = app->title;
    plan.finding.directory = app->finding.internet ? app->settings.directory : NULL;
    if (app->campaign.hosting) {
        campaign_apply(&app->campaign, &plan);
    } else if (app->hosting_save) {
        plan.match.load = app->save;
        plan.people = PEOPLE_AS_SAVED;
    }
    app_start(app, &plan);
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    if (signal->id == SIGNAL_BACK) {
        app_show(app, app->campaign.hosting ? &MISSIONS_SCREEN
                      : app->hosting_save   ? &LOAD_SCREEN
                                            : &MENU_SCREEN);
    } else if (take_fields(app, state)) {
        app_save_settings(app);
        start(app);
    }
}

const Screen HOST_SCREEN = {"host", sizeof(HostScreen), .open = open_host, .update = update,
                            .signal = take_signal};
