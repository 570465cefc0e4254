// Chooses the mods, and their order.
#include <SDL.h>

#include "client/mods.h"
#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "gui/check.h"
#include "shared/base/text.h"
#include "shared/content/places.h"

enum {
    WIDTH = 820,
    HEIGHT = 600,
    ARROW_WIDTH = 40,
};

typedef enum ModsSignal {
    MODS_TICK = 1, // with these three, the index is the mod's
    MODS_UP,
    MODS_DOWN,
    MODS_FOLDER,
    MODS_APPLY,
} ModsSignal;

typedef struct ModsScreen {
    ModList mods;
    GuiWidget *panel, *list;
    GuiLabel *problem;
    GuiButton *apply;
} ModsScreen;

static GuiWidget *add_arrow(GuiWidget *row, ModsSignal signal, int index, bool possible) {
    bool up = signal == MODS_UP;
    GuiButton *button =
        gui_button(row, &(GuiButtonDef){up ? "up" : "down", up ? "▲" : "▼", (int)signal, index,
                                        .layout = {.width = ARROW_WIDTH, .y = GUI_START}});
    button->widget.disabled = !possible;
    gui_widget_set_tip(&button->widget, NULL, up ? tr("Move it up") : tr("Move it down"));
    return &button->widget;
}

static void add_byline(GuiWidget *parent, const ModLabel *label) {
    char *text = text_format("%s%s%s", label->version,
                             *label->version && *label->author ? "  ·  " : "", label->author);
    GuiLabel *byline = gui_label(parent, GUI_TYPE_SMALL, GUI_TONE_MUTED, text);
    byline->widget.layout = (GuiLayout){.grow = 1, .y = GUI_CENTRE};
    free(text);
}

// Gives its widget that sends that signal, or else its box to tick.
static GuiWidget *add_row(ModsScreen *screen, uint32_t index, int signal) {
    const ModEntry *mod = &screen->mods.items[index];
    GuiWidget *row = gui_well(screen->list, (GuiLayout){.flow = GUI_ROW, .padding = 10, .gap = 6});
    GuiWidget *words = gui_box(row, (GuiLayout){.grow = 1, .gap = 4});
    GuiWidget *heading = gui_box(words, (GuiLayout){.flow = GUI_ROW, .gap = 14});
    GuiCheck *check = gui_check(heading, mod->label.title, MODS_TICK, (int)index);
    check->widget.name = mod->name;
    check->ticked = mod->chosen;
    check->widget.disabled = *mod->fault.message && !mod->chosen;
    add_byline(heading, &mod->label);
    if (*mod->label.description) {
        gui_paragraph(words, GUI_TYPE_SMALL, GUI_TONE_TEXT, mod->label.description);
    }
    if (!mod->name) {
        gui_paragraph(words, GUI_TYPE_SMALL, GUI_TONE_MUTED,
                      tr("From the command line, for this run alone."));
    }
    if (*mod->fault.message) {
        gui_paragraph(words, GUI_TYPE_SMALL, GUI_TONE_BAD, mod->fault.message);
    }
    GuiWidget *up = add_arrow(row, MODS_UP, (int)index, index > 0);
    GuiWidget *down = add_arrow(row, MODS_DOWN, (int)index, index + 1 < screen->mods.count);
    GuiWidget *wanted = signal == MODS_UP ? up : down;
    return wanted->disabled ? &check->widget : wanted;
}

// The keyboard stays with a mod that has been moved by that signal.
static void fill_list(ModsScreen *screen, uint32_t moved, int signal) {
    gui_widget_clear(screen->list);
    for (uint32_t i = 0; i < screen->mods.count; i++) {
        GuiWidget *widget = add_row(screen, i, signal);
        if (i == moved) {
            gui_focus(widget->gui, widget);
        }
    }
    if (screen->mods.count == 0) {
        gui_label(screen->list, GUI_TYPE_BODY, GUI_TONE_MUTED, tr("No mod is installed."));
    }
}

static void complain(ModsScreen *screen, const Error *cause) {
    gui_label_set(screen->problem, cause ? cause->message : "");
    screen->problem->widget.parent->hidden = !cause;
}

static void review(ModsScreen *screen) {
    Error error;
    screen->apply->widget.disabled = !mod_list_check(&screen->mods, &error);
    complain(screen, screen->apply->widget.disabled ? &error : NULL);
}

static void add_advice(GuiWidget *panel) {
    char *folder = places_mods(MODS_OF_USER);
    char *text = text_format(tr("To install a mod, put its folder or zip in %s"),
                             folder ? folder : "~/.local/share/salient/mods/");
    text_make_printable(text);
    gui_paragraph(panel, GUI_TYPE_SMALL, GUI_TONE_MUTED, text);
    free(text);
    free(folder);
}

static void open_mods(App *app, void *state) {
    ModsScreen *screen = state;
    const MatchOptions *match = &app->options.session.match;
    const char *language = app->settings.language;
    screen->mods = mod_list_create(match->mods, match->mod_count,
                                   *language ? language : languages_of_desktop(app->languages));
    GuiWidget *panel = screen->panel = dialog_open_screen(app, WIDTH, tr("Mods"));
    gui_paragraph(panel, GUI_TYPE_BODY, GUI_TONE_TEXT,
                  tr("Where two mods change the same thing, the lower one wins."));
    screen->list = gui_pane(panel, (GuiLayout){.grow = 1, .padding = 10, .gap = 8});
    screen->problem = gui_paragraph(gui_well(panel, (GuiLayout){.padding = 12}), GUI_TYPE_SMALL,
                                    GUI_TONE_BAD, "");
    add_advice(panel);
    GuiWidget *footer = dialog_footer(panel, tr("Back"));
    gui_button(footer, &(GuiButtonDef){"folder", tr("Open the folder"), MODS_FOLDER, .index = 0});
    gui_spacer(footer);
    screen->apply = dialog_primary(footer, "apply", tr("Apply"), MODS_APPLY);
    fill_list(screen, UINT32_MAX, 0);
    review(screen);
    dialog_fit_height(panel, HEIGHT);
}

static void close_mods(App *app, void *state) {
    ModsScreen *screen = state;
    gui_widget_clear(&app->gui->root); // they borrow the names
    mod_list_free(&screen->mods);
}

static void update(App *app, void *state, double elapsed) {
    (void)app, (void)elapsed;
    dialog_fit_height(((ModsScreen *)state)->panel, HEIGHT);
}

static void move(ModsScreen *screen, uint32_t from, int signal) {
    uint32_t to = signal == MODS_UP ? from - 1 : from + 1;
    ModEntry moved = screen->mods.items[from];
    screen->mods.items[from] = screen->mods.items[to];
    screen->mods.items[to] = moved;
    fill_list(screen, to, signal);
}

static void open_folder(ModsScreen *screen) {
    char *folder = places_mods(MODS_OF_USER);
    if (!folder || SDL_OpenURL(folder) != 0) {
        Error error;
        error_set(&error, "%s", tr("The folder cannot be opened from here."));
        complain(screen, &error);
    }
    free(folder);
}

static void apply(App *app, ModsScreen *screen) {
    Error error;
    if (app_use_mods(app, mod_list_choice(&screen->mods), &error)) {
        mod_list_remember(&screen->mods, &app->settings);
        app_save_settings(app);
        app_show(app, &MENU_SCREEN);
    } else {
        complain(screen, &error);
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    ModsScreen *screen = state;
    switch (signal->id) {
    case MODS_TICK:
        screen->mods.items[signal->index].chosen ^= true;
        review(screen);
        break;
    case MODS_UP:
    case MODS_DOWN:
        move(screen, (uint32_t)signal->index, signal->id);
        review(screen);
        break;
    case MODS_FOLDER:
        open_folder(screen);
        break;
    case MODS_APPLY:
        apply(app, screen);
        break;
    default:
        app_show(app, &MENU_SCREEN);
    }
}

const Screen MODS_SCREEN = {
    "mods",           sizeof(ModsScreen),   .open = open_mods, .close = close_mods,
    .update = update, .signal = take_signal};
