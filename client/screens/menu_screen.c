#include "client/saves/shelf.h"
#include "client/screens/controls_sheet.h"
#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "gui/canvas.h"

typedef enum MenuSignal {
    MENU_SCREEN_ENTRY = 1, // the index is the entry's
    MENU_CONTINUE,
    MENU_SETTINGS,
    MENU_CONTROLS,
    MENU_QUIT
} MenuSignal;

typedef struct Entry {
    const char *name, *title, *blurb;
    MenuSignal signal;
    const Screen *screen;
    bool starts_group;
} Entry;

static const Entry ENTRIES[] = {
    {"continue", TR_LATER("Continue"), "", MENU_CONTINUE, .screen = NULL},
    {"tutorial", TR_LATER("Tutorial"), TR_LATER("New here? Learn the game in ten minutes."),
     MENU_SCREEN_ENTRY, .screen = &TUTORIAL_SCREEN},
    {"missions", TR_LATER("Missions"), TR_LATER("Three missions, and a battle of ten thousand."),
     MENU_SCREEN_ENTRY, .screen = &MISSIONS_SCREEN},
    {"skirmish", TR_LATER("Skirmish"), TR_LATER("Take on the computer, on any map."),
     MENU_SCREEN_ENTRY, .screen = &SKIRMISH_SCREEN},
    {"load", TR_LATER("Load"), TR_LATER("Carry on from a save, alone or with friends."),
     MENU_SCREEN_ENTRY, .screen = &LOAD_SCREEN},
    {"replays", TR_LATER("Replays"), TR_LATER("Watch any match again, from any side."),
     MENU_SCREEN_ENTRY, .screen = &REPLAYS_SCREEN},
    {"host", TR_LATER("Host a match"), TR_LATER("Open a lobby for friends, near or far."),
     MENU_SCREEN_ENTRY, .screen = &HOST_SCREEN, .starts_group = true},
    {"join", TR_LATER("Join a match"), TR_LATER("Find a match, or paste an invite."),
     MENU_SCREEN_ENTRY, .screen = &JOIN_SCREEN},
    {"mods", TR_LATER("Mods"), TR_LATER("Add units, maps, missions and art."), MENU_SCREEN_ENTRY,
     .screen = &MODS_SCREEN, .starts_group = true},
    {"settings", TR_LATER("Settings"), TR_LATER("Language, display, sound and keys."),
     MENU_SETTINGS, .screen = NULL},
    {"controls", TR_LATER("Controls"), TR_LATER("What the mouse and each key do."), MENU_CONTROLS,
     .screen = NULL},
    {"quit", TR_LATER("Quit"), "", MENU_QUIT, .screen = NULL},
};

typedef struct MenuScreen {
    GuiWidget *column, *crest, *dialog;
    GuiWidget *entries[COUNT_OF(ENTRIES)];
    GuiLabel *blurb;
    SaveList saves;
    bool awaits_save; // a match that was just left may still be writing one
} MenuScreen;

enum {
    SHADE_WIDTH = 250,
    SHADE_STEP = 70,
    MARGIN = 56,
    COLUMN_WIDTH = 400,
    EMBLEM_HEIGHT = 64,
    ENTRY_HEIGHT = 42,  // at most
    WORDS_HEIGHT = 200, // of all else in the column, with its gaps
    ROOMY = 700         // in a lower window, the menu does without its emblem and its margins
};

// It thins out along a curve: a straight ramp would show where it starts and ends.
static void paint_shade(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    (void)user;
    static const float OPACITIES[] = {0.94F, 0.9F, 0.78F, 0.56F, 0.32F, 0.14F, 0.04F, 0};
    GuiColour dark = canvas->gui->theme->panel | 0xFF;
    GuiRect rect = {0, 0, SHADE_WIDTH, canvas->rect.height};
    for (size_t i = 1; i < COUNT_OF(OPACITIES); i++) {
        gui_draw_box(list, &(GuiBoxShape){rect, gui_fade(dark, OPACITIES[i - 1]),
                                          gui_fade(dark, OPACITIES[i]), .sideways = true});
        rect = (GuiRect){rect.x + rect.width, 0, SHADE_STEP, rect.height};
    }
}

static void paint_emblem(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    (void)user;
    const GuiTheme *theme = canvas->gui->theme;
    GuiRect rect = canvas->rect;
    rect.width = MIN(rect.height * theme->aspects[GUI_ORNAMENT_EMBLEM], rect.width);
    gui_draw_image(list, rect, theme->ornaments[GUI_ORNAMENT_EMBLEM], GUI_WHITE);
}

// It is told only once.
static GuiWidget *tell_of_fault(App *app, const char *title, const char *outcome, Error *fault) {
    GuiWidget *panel = dialog_open(app->gui, 600, title);
    gui_paragraph(panel, GUI_TYPE_BODY, GUI_TONE_TEXT, outcome);
    dialog_cause(panel, fault->message);
    GuiWidget *footer = dialog_footer(panel, NULL);
    gui_spacer(footer);
    dialog_primary(footer, "back", tr("Close"), SIGNAL_BACK);
    *fault = (Error){0};
    return panel;
}

static void add_entries(MenuScreen *screen) {
    GuiWidget *list = gui_box(screen->column, (GuiLayout){.width = 320});
    for (size_t i = 0; i < COUNT_OF(ENTRIES); i++) {
        const Entry *entry = &ENTRIES[i];
        if (entry->starts_group) {
            gui_box(list, (GuiLayout){.height = 14});
        }
        screen->entries[i] =
            &gui_button(list, &(GuiButtonDef){entry->name, tr(entry->title), (int)entry->signal,
                                              (int)i, .look = GUI_BUTTON_ENTRY})
                 ->widget;
    }
}

static void find_latest(App *app, MenuScreen *screen) {
    screen->awaits_save = chores_pending(&app->chores, NULL);
    save_list_free(&screen->saves);
    screen->saves = saves_list();
    screen->entries[0]->hidden = !saves_latest(&screen->saves);
}

static void describe_latest(MenuScreen *screen) {
    const SaveListing *save = saves_latest(&screen->saves);
    if (save) {
        gui_label_print(screen->blurb, "%s  ·  %s", saves_summary(&save->header).text,
                        saves_date(save->header.written).text);
    }
}

static void add_small_print(GuiWidget *root, uint32_t mod_count) {
    GuiWidget *corner = gui_box(
        root, (GuiLayout){.x = GUI_END, .y = GUI_END, .flow = GUI_ROW, .padding = 14, .gap = 14});
    if (mod_count > 0) {
        GuiLabel *mods = gui_label(corner, GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
        mods->style.shadow = true;
        gui_label_print(mods, tr_count("%u mod is on", "%u mods are on", mod_count), mod_count);
    }
    GuiLabel *version = gui_label(corner, GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
    version->style.shadow = true;
    gui_label_print(version, tr("Version %s"), SALIENT_VERSION);
}

static void update(App *app, void *state, double elapsed) {
    (void)elapsed;
    MenuScreen *screen = state;
    bool roomy = app->surface.size.y >= ROOMY;
    screen->column->hidden = screen->dialog != NULL;
    screen->crest->hidden = !roomy;
    screen->column->layout.padding = roomy ? MARGIN : MARGIN / 4;
    float room = app->surface.size.y - 2 * screen->column->layout.padding - WORDS_HEIGHT -
                 (roomy ? EMBLEM_HEIGHT : 0);
    size_t count = COUNT_OF(ENTRIES);
    if (screen->awaits_save && !chores_pending(&app->chores, NULL)) {
        find_latest(app, screen);
    }
    const GuiWidget *lit = gui_lit_entry(app->gui);
    for (size_t i = 0; i < count; i++) {
        screen->entries[i]->layout.height = MIN(room / (float)count, ENTRY_HEIGHT);
        if (lit == screen->entries[i]) {
            gui_label_set(screen->blurb, tr(ENTRIES[i].blurb));
        }
    }
    if (lit == screen->entries[0]) {
        describe_latest(screen);
    }
}

// The player comes back to the entry that they left by.
static void open_menu(App *app, void *state) {
    MenuScreen *screen = state;
    GuiWidget *root = &app->gui->root;
    app->campaign.hosting = app->hosting_save = false;
    gui_canvas(root, (GuiLayout){0}, paint_shade, NULL);
    GuiWidget *column = screen->column =
        gui_box(root, (GuiLayout){.width = COLUMN_WIDTH + 2 * MARGIN, .x = GUI_START});
    gui_spacer(column);
    screen->crest = gui_canvas(column, (GuiLayout){.height = EMBLEM_HEIGHT}, paint_emblem, NULL);
    gui_label(column, GUI_TYPE_TITLE, GUI_TONE_TEXT, "SALIENT")->widget.layout.height = 84;
    gui_label(column, GUI_TYPE_BODY, GUI_TONE_ACCENT, tr("Take the ground. Hold the line."));
    gui_box(column, (GuiLayout){.height = 16});
    gui_box(column, (GuiLayout){.grow = 0.5F});
    add_entries(screen);
    gui_spacer(column);
    screen->blurb = gui_label(column, GUI_TYPE_BODY, GUI_TONE_MUTED, "");
    add_small_print(root, app->options.session.match.mod_count);
    find_latest(app, screen);
    app->menu_entry += screen->entries[app->menu_entry]->hidden;
    gui_focus(app->gui, screen->entries[app->menu_entry]);
    if (*app->settings_fault.message) {
        screen->dialog = tell_of_fault(
            app, tr("Your settings were damaged"),
            tr("The game has set them aside, and starts with the defaults."), &app->settings_fault);
    } else if (*app->mods_fault.message) {
        screen->dialog = tell_of_fault(
            app, tr("Your mods cannot be loaded"),
            tr("The game starts without them. You can choose again under Mods."), &app->mods_fault);
    } else if (*app->save_fault.message) {
        screen->dialog =
            tell_of_fault(app, tr("The match that you left is not saved"),
                          tr("Your earlier saves are as they were."), &app->save_fault);
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    MenuScreen *screen = state;
    app->menu_entry = signal->id == SIGNAL_BACK ? app->menu_entry : (uint32_t)signal->index;
    switch (signal->id) {
    case MENU_SCREEN_ENTRY:
        app_show(app, ENTRIES[signal->index].screen);
        break;
    case MENU_CONTINUE:
        find_latest(app, screen);
        if (saves_latest(&screen->saves)) {
            saves_resume(app, saves_latest(&screen->saves));
        }
        break;
    case MENU_SETTINGS:
        app_open_settings(app);
        break;
    case MENU_CONTROLS:
        screen->dialog = controls_sheet_open(app->gui, &app->settings.keys);
        break;
    case MENU_QUIT:
        app->quitting = true;
        break;
    default:
        if (screen->dialog) {
            gui_widget_destroy(screen->dialog->parent);
            screen->dialog = NULL;
            screen->column->hidden = false;
            gui_focus(app->gui, screen->entries[app->menu_entry]);
        }
    }
}

static void close_menu(App *app, void *state) {
    (void)app;
    save_list_free(&((MenuScreen *)state)->saves);
}

const Screen MENU_SCREEN = {
    "menu",           sizeof(MenuScreen),   .open = open_menu, .close = close_menu,
    .update = update, .signal = take_signal};
