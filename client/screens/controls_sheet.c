#include "client/screens/controls_sheet.h"

#include <string.h>

#include "client/play/controls.h"
#include "client/screens/dialog.h"
#include "client/translate.h"
#include "shared/base/text.h"

static void add(GuiWidget *group, const char *keys, const char *effect) {
    GuiWidget *row = gui_box(group, (GuiLayout){.flow = GUI_ROW, .gap = 10});
    gui_paragraph(row, GUI_TYPE_SMALL, GUI_TONE_ACCENT, keys)->widget.layout.width = 150;
    gui_paragraph(row, GUI_TYPE_SMALL, GUI_TONE_TEXT, effect)->widget.layout.grow = 1;
}

// Stops and commas would pass for specks.
static const char *key_words(SDL_Scancode key) {
    const char *name = window_key_name(key);
    return strcmp(name, ",") == 0 ? tr("Comma") : strcmp(name, ".") == 0 ? tr("Full stop") : name;
}

// By what this keyboard has printed on them.
static void add_keys(GuiWidget *group, const SDL_Scancode *keys, size_t count, const char *effect) {
    char *names = text_duplicate("");
    for (size_t i = 0; i < count; i++) {
        char *longer = text_format("%s%s%s", names,
                                   i == 0       ? ""
                                   : count == 2 ? ", "
                                                : " ",
                                   key_words(keys[i]));
        free(names);
        names = longer;
    }
    add(group, names, effect);
    free(names);
}

static void add_selection_and_camera(GuiWidget *column) {
    GuiWidget *group = dialog_group(column, (GuiLayout){0}, tr("Selecting"));
    add(group, tr("Click, or drag a box"), tr("Select; with Shift, add"));
    add(group, tr("Double click"), tr("All of that type in view"));
    add(group, tr("Ctrl + 0 to 9"), tr("Make a group"));
    add(group, tr("0 to 9"), tr("Select a group; twice, go to it"));
    add(group, tr("Tab"), tr("The next idle builder"));
    add(group, "F2", tr("The whole army"));

    group = dialog_group(column, (GuiLayout){0}, tr("Camera"));
    add(group, tr("Arrows, middle drag"), tr("Pan; the window's edges do too"));
    add(group, tr("Wheel"), tr("Zoom toward the pointer"));
    add_keys(group, (SDL_Scancode[]){SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD}, 2,
             tr("Turn, as does Ctrl + middle drag"));
    add(group, tr("Home, End"), tr("Your base, the whole map"));
    add(group, tr("Space"), tr("The last attack on you, or ping"));
}

static void add_orders_and_game(GuiWidget *column) {
    GuiWidget *group = dialog_group(column, (GuiLayout){0}, tr("Orders"));
    add(group, tr("Right click"), tr("Move, attack, help, guard or rally"));
    add(group, tr("Shift + any order"), tr("Add it to the queue"));
    for (size_t i = 0; i < COUNT_OF(ORDER_KEYS); i++) {
        add_keys(group, &ORDER_KEYS[i].key, 1, tr(ORDER_KEYS[i].title));
    }
    add_keys(group, BUILD_KEYS, BUILD_KEY_COUNT, tr("Build or produce; with Ctrl, cancel"));
    add(group, tr("Ctrl + Delete"), tr("Self-destruct"));

    group = dialog_group(column, (GuiLayout){0}, tr("Game"));
    add(group, tr("Enter"), tr("Chat; with Shift, to the team"));
    add_keys(group, &PING_KEY, 1, tr("Ping the map, as does Alt + click"));
    add(group, "F4", tr("Players, and giving to an ally"));
    add(group, tr("Esc"), tr("Cancel, or open the menu"));
    add(group, tr("Pause"), tr("Pause, or go on"));
    add(group, "F3, F11", tr("Debug overlay, full screen"));
}

GuiWidget *controls_sheet_open(Gui *gui) {
    GuiWidget *panel = dialog_open(gui, 860, tr("Controls"));
    GuiWidget *columns = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 26});
    add_selection_and_camera(gui_box(columns, (GuiLayout){.grow = 1, .gap = 18}));
    add_orders_and_game(gui_box(columns, (GuiLayout){.grow = 1, .gap = 18}));
    GuiWidget *footer = dialog_footer(panel, NULL);
    gui_spacer(footer);
    dialog_primary(footer, "back", tr("Close"), SIGNAL_BACK);
    return panel;
}
