#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"

typedef enum JoinSignal {
    JOIN_PLAY = 1,
    JOIN_WATCH
} JoinSignal;

typedef struct JoinScreen {
    GuiField *address, *name;
    GuiLabel *problem;
} JoinScreen;

static void open_join(App *app, void *state) {
    JoinScreen *screen = state;
    GuiWidget *panel = dialog_open_screen(app, 560, tr("Join a match"));
    GuiWidget *group = dialog_group(panel, (GuiLayout){0}, tr("The host's address"));
    screen->address = dialog_field(group, "address", app->address, 300, JOIN_PLAY);
    screen->address->prompt = tr("A name or a number, such as 192.168.1.20");
    gui_label_print(gui_paragraph(group, GUI_TYPE_SMALL, GUI_TONE_MUTED, ""),
                    tr("If the port is not %d, add it after a colon."), DEFAULT_PORT);
    screen->name = dialog_field(dialog_group(panel, (GuiLayout){0}, tr("Your name")), "name",
                                app->name, NAME_SIZE, JOIN_PLAY);

    GuiWidget *footer = dialog_footer(panel, tr("Back"));
    screen->problem = dialog_problem(footer);
    gui_button(footer, &(GuiButtonDef){"watch", tr("Watch"), JOIN_WATCH, .index = 0});
    dialog_primary(footer, "join", tr("Join"), JOIN_PLAY);
    gui_focus(app->gui, &screen->address->widget);
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    JoinScreen *screen = state;
    dialog_take_text(screen->address, app->address, sizeof app->address);
    if (signal->id == SIGNAL_BACK) {
        app_show(app, &MENU_SCREEN);
    } else if (!*app->address) {
        gui_label_set(screen->problem, tr("Enter an address."));
    } else if (dialog_take_name(app, screen->name, screen->problem)) {
        SessionDef plan = app_default_plan(app, SESSION_JOIN);
        plan.address = app->address;
        plan.observe = signal->id == JOIN_WATCH;
        app_start(app, &plan);
    }
}

const Screen JOIN_SCREEN = {"join", sizeof(JoinScreen), .open = open_join, .signal = take_signal};
