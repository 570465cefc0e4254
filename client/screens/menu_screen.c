#include "client/screens/controls_sheet.h"
#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "gui/canvas.h"

typedef enum MenuSignal {
    MENU_SKIRMISH = 1,
    MENU_HOST,
    MENU_JOIN,
    MENU_CONTROLS,
    MENU_QUIT
} MenuSignal;

typedef struct MenuScreen {
    GuiWidget *first, *sheet;
} MenuScreen;

enum {
    SHADE_WIDTH = 330,
    SHADE_FADE = 430,
    MARGIN = 64
};

static void paint_shade(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    (void)user;
    GuiColour dark = gui_fade(canvas->gui->theme->panel, 0.95F);
    GuiRect rect = {0, 0, SHADE_WIDTH, canvas->rect.height};
    gui_draw_fill(list, rect, 0, dark);
    rect = (GuiRect){SHADE_WIDTH, 0, SHADE_FADE, rect.height};
    gui_draw_box(list, &(GuiBoxShape){rect, dark, gui_fade(dark, 0), .sideways = true});
}

// A front of linked nodes, with one bulge in it: a salient.
static void paint_emblem(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    (void)user;
    static const GuiPoint NODES[] = {{0, 4},    {1, 3}, {2, 4}, {3, 2.8F}, {4, 0.4F},
                                     {5, 2.8F}, {6, 4}, {7, 3}, {8, 4},    {4, 4}};
    static const uint8_t LINKS[][2] = {{0, 2}, {1, 2}, {2, 3}, {2, 9}, {3, 9}, {3, 5},
                                       {5, 9}, {6, 9}, {5, 6}, {6, 7}, {6, 8}};
    static const uint8_t BORDER[] = {0, 1, 3, 4, 5, 7, 8};
    GuiColour accent = canvas->gui->theme->tones[GUI_TONE_ACCENT];
    GuiPoint places[COUNT_OF(NODES)];
    for (size_t i = 0; i < COUNT_OF(NODES); i++) {
        places[i] =
            (GuiPoint){canvas->rect.x + 6 + NODES[i].x * 19, canvas->rect.y + NODES[i].y * 15};
        gui_draw_disc(list, places[i], 3, accent);
    }
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        gui_draw_line(list, places[LINKS[i][0]], places[LINKS[i][1]], 1, gui_fade(accent, 0.45F));
    }
    for (size_t i = 1; i < COUNT_OF(BORDER); i++) {
        gui_draw_line(list, places[BORDER[i - 1]], places[BORDER[i]], 2.5F, accent);
    }
}

static GuiWidget *tell_of_settings(App *app) {
    GuiWidget *panel = dialog_open(app->gui, 600, tr("Your settings were damaged"));
    gui_paragraph(panel, GUI_TYPE_BODY, GUI_TONE_TEXT,
                  tr("The game has set them aside, and starts with the defaults."));
    gui_paragraph(gui_well(panel, (GuiLayout){.padding = 12}), GUI_TYPE_SMALL, GUI_TONE_BAD,
                  app->settings_fault.message);
    GuiWidget *footer = dialog_footer(panel, NULL);
    gui_spacer(footer);
    dialog_primary(footer, "back", tr("Close"), SIGNAL_BACK);
    app->settings_fault = (Error){0};
    return panel;
}

static void open_menu(App *app, void *state) {
    static const GuiButtonDef ENTRIES[] = {
        {"skirmish", TR_LATER("Skirmish"), MENU_SKIRMISH, .look = GUI_BUTTON_ENTRY},
        {"host", TR_LATER("Host a match"), MENU_HOST, .look = GUI_BUTTON_ENTRY},
        {"join", TR_LATER("Join a match"), MENU_JOIN, .look = GUI_BUTTON_ENTRY},
        {"controls", TR_LATER("Controls"), MENU_CONTROLS, .look = GUI_BUTTON_ENTRY},
        {"quit", TR_LATER("Quit"), MENU_QUIT, .look = GUI_BUTTON_ENTRY},
    };
    MenuScreen *screen = state;
    backdrop_prepare(&app->backdrop, app->content, app->renderer);
    gui_canvas(&app->gui->root, (GuiLayout){0}, paint_shade, NULL);
    GuiWidget *column = gui_box(&app->gui->root, (GuiLayout){.x = GUI_START, .padding = MARGIN});
    gui_spacer(column);
    gui_canvas(column, (GuiLayout){.height = 66}, paint_emblem, NULL);
    gui_label(column, GUI_TYPE_TITLE, GUI_TONE_TEXT, "SALIENT")->widget.layout.height = 88;
    gui_label(column, GUI_TYPE_BODY, GUI_TONE_MUTED, tr("Take the ground. Hold the line."));
    gui_box(column, (GuiLayout){.height = 44});
    GuiWidget *entries = gui_box(column, (GuiLayout){.width = 300, .gap = 2});
    for (size_t i = 0; i < COUNT_OF(ENTRIES); i++) {
        GuiButtonDef entry = ENTRIES[i];
        entry.text = tr(entry.text);
        gui_button(entries, &entry);
    }
    gui_spacer(column);
    gui_label_print(gui_label(column, GUI_TYPE_SMALL, GUI_TONE_MUTED, ""), tr("Version %s"),
                    SALIENT_VERSION);
    screen->first = entries->children.items[0];
    gui_focus(app->gui, screen->first);
    if (*app->settings_fault.message) {
        screen->sheet = tell_of_settings(app);
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    MenuScreen *screen = state;
    switch (signal->id) {
    case MENU_SKIRMISH:
        app_show(app, &SKIRMISH_SCREEN);
        break;
    case MENU_HOST:
        app_show(app, &HOST_SCREEN);
        break;
    case MENU_JOIN:
        app_show(app, &JOIN_SCREEN);
        break;
    case MENU_CONTROLS:
        screen->sheet = controls_sheet_open(app->gui, &app->settings.keys);
        break;
    case MENU_QUIT:
        app->quitting = true;
        break;
    default:
        if (screen->sheet) {
            gui_widget_destroy(screen->sheet->parent);
            screen->sheet = NULL;
            gui_focus(app->gui, screen->first);
        }
    }
}

const Screen MENU_SCREEN = {"menu", sizeof(MenuScreen), .open = open_menu, .signal = take_signal};
