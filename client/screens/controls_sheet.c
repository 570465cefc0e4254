#include "client/screens/controls_sheet.h"

#include "client/screens/dialog.h"
#include "client/translate.h"
#include "shared/base/text.h"

typedef struct Gesture {
    const char *how, *what;
} Gesture;

static const Gesture GESTURES[] = {
    {TR_LATER("Click, or drag"), TR_LATER("Select; with Shift, add")},
    {TR_LATER("Double click"), TR_LATER("All of that type in view")},
    {TR_LATER("Right click"), TR_LATER("Move, attack, help, repair, reclaim, guard or rally")},
    {TR_LATER("Right drag"),
     TR_LATER("Form a line; from an enemy or a wreck, take all in a circle")},
    {TR_LATER("Ctrl + right click"), TR_LATER("Fight a way there")},
    {TR_LATER("Shift + any order"), TR_LATER("Add it to the queue")},
    {TR_LATER("Drag a structure"), TR_LATER("Build a row of them")},
    {TR_LATER("Wheel"), TR_LATER("Zoom toward the pointer")},
    {TR_LATER("Middle drag"), TR_LATER("Pan; with Ctrl, turn")},
    {TR_LATER("Alt + click"), TR_LATER("Ping the map")},
    {TR_LATER("Esc"), TR_LATER("Cancel, or open the menu")},
};

// Hotkeys that share a line.
typedef struct Run {
    Hotkey first, last;
    const char *what;
} Run;

static const Run RUNS[] = {
    {HOTKEY_BUILD_1, HOTKEY_BUILD_10, TR_LATER("Build or produce; Shift for five, Ctrl to cancel")},
    {HOTKEY_GROUP_1, HOTKEY_GROUP_10, TR_LATER("Select a group; with Ctrl, make it")},
    {HOTKEY_BOOKMARK_1, HOTKEY_BOOKMARK_4, TR_LATER("Go to a bookmark; with Ctrl, set it")},
    {HOTKEY_PAN_LEFT, HOTKEY_PAN_DOWN, TR_LATER("Pan")},
    {HOTKEY_ZOOM_IN, HOTKEY_ZOOM_OUT, TR_LATER("Zoom")},
    {HOTKEY_TURN_LEFT, HOTKEY_TURN_RIGHT, TR_LATER("Turn")},
    {HOTKEY_FASTER, HOTKEY_SLOWER, TR_LATER("Faster, slower")},
    {HOTKEY_SEEK_BACK, HOTKEY_SEEK_FORWARD, TR_LATER("10 seconds back, forward")},
    {HOTKEY_LAST_BATTLE, HOTKEY_NEXT_BATTLE, TR_LATER("Previous, next battle")},
};

static void add(GuiWidget *group, const char *how, const char *what) {
    GuiWidget *row = gui_box(group, (GuiLayout){.flow = GUI_ROW, .gap = 10});
    gui_paragraph(row, GUI_TYPE_SMALL, GUI_TONE_ACCENT, how)->widget.layout.grow = 2;
    gui_paragraph(row, GUI_TYPE_SMALL, GUI_TONE_TEXT, what)->widget.layout.grow = 3;
}

static Run run_from(Hotkey first) {
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        if (RUNS[i].first == first) {
            return RUNS[i];
        }
    }
    return (Run){first, first, NULL};
}

static void add_run(GuiWidget *group, const Bindings *keys, Run run) {
    char *labels = NULL;
    for (Hotkey hotkey = run.first; hotkey <= run.last; hotkey++) {
        KeyText key = bindings_label(keys, hotkey);
        char *longer = text_format("%s%s%s", labels ? labels : "",
                                   !labels                     ? ""
                                   : run.last == run.first + 1 ? " / "
                                                               : " ",
                                   *key.text ? key.text : "–");
        free(labels);
        labels = longer;
    }
    add(group, labels, run.what ? tr(run.what) : hotkey_title(run.first).text);
    free(labels);
}

static GuiWidget *add_group(GuiWidget *column, const char *title) {
    GuiWidget *group = dialog_group(column, (GuiLayout){0}, title);
    group->layout.gap = 2;
    return group;
}

// The hotkeys of one or more sections, under the title of the first.
static void add_sections(GuiWidget *column, const Bindings *keys, KeySection first,
                         KeySection last) {
    GuiWidget *group = add_group(column, key_section_title(first));
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey = run_from(hotkey).last + 1) {
        if (hotkey_section(hotkey) >= first && hotkey_section(hotkey) <= last) {
            add_run(group, keys, run_from(hotkey));
        }
    }
}

GuiWidget *controls_sheet_open(Gui *gui, const Bindings *keys) {
    GuiWidget *panel = dialog_open(gui, MIN(1120, gui->root.rect.width - 40), tr("Controls"));
    GuiWidget *row = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 24});
    GuiWidget *columns[3];
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        columns[i] = gui_box(row, (GuiLayout){.grow = 1, .gap = 14});
    }
    GuiWidget *mouse = add_group(columns[0], tr("Mouse"));
    for (size_t i = 0; i < COUNT_OF(GESTURES); i++) {
        add(mouse, tr(GESTURES[i].how), tr(GESTURES[i].what));
    }
    add_sections(columns[0], keys, KEYS_SELECTING, KEYS_GROUPS);
    add_sections(columns[1], keys, KEYS_ORDERS, KEYS_ORDERS);
    add_sections(columns[1], keys, KEYS_STANCES, KEYS_STANCES);
    add_sections(columns[1], keys, KEYS_BUILDING, KEYS_BUILDING);
    add_sections(columns[1], keys, KEYS_REPLAY, KEYS_REPLAY);
    add_sections(columns[2], keys, KEYS_CAMERA, KEYS_CAMERA);
    add_sections(columns[2], keys, KEYS_GAME, KEYS_GAME);
    GuiWidget *footer = dialog_footer(panel, NULL);
    gui_spacer(footer);
    dialog_primary(footer, "back", tr("Close"), SIGNAL_BACK);
    return panel;
}
