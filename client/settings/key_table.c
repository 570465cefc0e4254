#include "client/settings/key_table.h"

#include "client/screens/dialog.h"
#include "client/settings/signals.h"
#include "shared/base/text.h"

enum {
    KEY_WIDTH = 116,
    KEY_HEIGHT = 28
};

static const double PATIENCE = 10; // in seconds, for a key to be pressed

static void add_key(KeyTable *table, GuiWidget *line, Hotkey hotkey) {
    GuiWidget *cell =
        gui_well(line, (GuiLayout){.grow = 1, .flow = GUI_ROW, .padding = 4, .gap = 6});
    gui_box(cell, (GuiLayout){0});
    table->titles[hotkey] =
        gui_label(cell, GUI_TYPE_SMALL, GUI_TONE_TEXT, hotkey_title(hotkey).text);
    table->titles[hotkey]->widget.layout.grow = 1;
    table->buttons[hotkey] =
        gui_button(cell, &(GuiButtonDef){hotkey_name(hotkey), "", SHEET_KEY, (int)hotkey,
                                         .layout = {.width = KEY_WIDTH, .height = KEY_HEIGHT}});
}

// In two columns.
static void add_section(KeyTable *table, GuiWidget *parent, KeySection section) {
    GuiWidget *group = dialog_group(parent, (GuiLayout){0}, key_section_title(section));
    group->layout.gap = 4;
    GuiWidget *line = NULL;
    uint32_t count = 0;
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        if (hotkey_section(hotkey) == section) {
            line = count++ % 2 ? line : gui_box(group, (GuiLayout){.flow = GUI_ROW, .gap = 4});
            add_key(table, line, hotkey);
        }
    }
    if (count % 2) {
        gui_spacer(line);
    }
    gui_box(group, (GuiLayout){.height = 4});
}

void key_table_build(KeyTable *table, GuiWidget *parent, Bindings *bindings) {
    *table = (KeyTable){.bindings = bindings};
    gui_paragraph(parent, GUI_TYPE_SMALL, GUI_TONE_MUTED,
                  tr("Choose a key to change it. Delete clears it, and Backspace resets it."));
    for (KeySection section = 0; section < KEY_SECTION_COUNT; section++) {
        add_section(table, parent, section);
    }
    key_table_show(table);
}

void key_table_show(const KeyTable *table) {
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        KeyText label = bindings_label(table->bindings, hotkey);
        gui_button_set(table->buttons[hotkey], *label.text ? label.text : tr("No key"));
        gui_label_set_tone(table->titles[hotkey], !*label.text ? GUI_TONE_BAD
                                                  : table->bindings->changed[hotkey]
                                                      ? GUI_TONE_ACCENT
                                                      : GUI_TONE_TEXT);
        KeyText usual = chord_label(hotkey_default(hotkey));
        GuiWidget *button = &table->buttons[hotkey]->widget;
        bool changed = table->bindings->changed[hotkey];
        gui_widget_set_tip(button, table->titles[hotkey]->text, changed ? "" : NULL);
        gui_widget_set_facts(button, &(GuiFact){tr("Default"), usual.text, GUI_TONE_TEXT}, changed);
    }
}

static void close_dialog(KeyTable *table, Gui *gui) {
    if (table->dialog) {
        gui_widget_destroy(table->dialog->parent);
    }
    table->dialog = NULL;
    table->listening = false;
    gui_focus(gui, &table->buttons[table->changing]->widget);
}

static void listen_for_key(KeyTable *table, Gui *gui) {
    table->listening = true;
    table->dialog = dialog_open(gui, 500, hotkey_title(table->changing).text);
    gui_paragraph(table->dialog, GUI_TYPE_BODY, GUI_TONE_TEXT,
                  tr("Press its new key, with Ctrl, Alt or Shift if you like."));
    GuiWidget *footer = dialog_footer(table->dialog, NULL);
    gui_button_time(
        gui_button(footer, &(GuiButtonDef){"cancel", tr("Cancel"), SIGNAL_BACK, .index = 0}),
        PATIENCE);
    gui_spacer(footer);
    gui_button(footer, &(GuiButtonDef){"no key", tr("No key"), SHEET_KEY_CLEAR, .index = 0});
    gui_button(footer, &(GuiButtonDef){"default", tr("Default"), SHEET_KEY_DEFAULT, .index = 0});
}

static void ask_about_conflict(KeyTable *table, Gui *gui, Hotkey other) {
    table->dialog = dialog_open(gui, 520, tr("That key is taken"));
    // TRANSLATORS: a key, and what it does
    char *text = text_format(tr("%s is the key for “%s”. Swap the two keys, or take this one and "
                                "leave that action with none."),
                             chord_label(table->wanted).text, hotkey_title(other).text);
    gui_paragraph(table->dialog, GUI_TYPE_BODY, GUI_TONE_TEXT, text);
    free(text);
    GuiWidget *footer = dialog_footer(table->dialog, tr("Cancel"));
    gui_spacer(footer);
    gui_button(footer, &(GuiButtonDef){"take", tr("Take it"), SHEET_KEY_TAKE, .index = 0});
    dialog_primary(footer, "swap", tr("Swap"), SHEET_KEY_SWAP);
}

static void propose(KeyTable *table, Gui *gui, Chord chord) {
    close_dialog(table, gui);
    Bindings trial = *table->bindings;
    Hotkey other = bindings_set(&trial, table->changing, chord);
    table->wanted = chord;
    if (other == HOTKEY_NONE) {
        *table->bindings = trial;
    } else {
        ask_about_conflict(table, gui, other);
    }
}

bool key_table_input(KeyTable *table, Gui *gui, const Input *input) {
    GuiKey key = input->gui.key;
    if (input->gui.kind != GUI_INPUT_KEY || key == GUI_KEY_ESCAPE) {
        return false;
    }
    if (table->listening) {
        if (!input->repeat && chord_is_bindable(input_chord(input))) {
            propose(table, gui, input_chord(input));
        }
        return true;
    }
    if (!gui->focused || gui->focused->signal != SHEET_KEY ||
        (key != GUI_KEY_DELETE && key != GUI_KEY_BACKSPACE)) {
        return false;
    }
    table->changing = (Hotkey)gui->focused->index;
    propose(table, gui, key == GUI_KEY_DELETE ? (Chord){0} : hotkey_default(table->changing));
    return true;
}

static void settle_conflict(const KeyTable *table, bool swap) {
    Chord old = bindings_chord(table->bindings, table->changing);
    Hotkey other = bindings_set(table->bindings, table->changing, table->wanted);
    if (swap && other != HOTKEY_NONE) {
        bindings_set(table->bindings, other, old);
    }
}

void key_table_signal(KeyTable *table, Gui *gui, const GuiSignal *signal) {
    close_dialog(table, gui);
    if (signal->id == SHEET_KEY) {
        table->changing = (Hotkey)signal->index;
        listen_for_key(table, gui);
    } else if (signal->id == SHEET_KEY_CLEAR || signal->id == SHEET_KEY_DEFAULT) {
        propose(table, gui,
                signal->id == SHEET_KEY_CLEAR ? (Chord){0} : hotkey_default(table->changing));
    } else if (signal->id != SIGNAL_BACK) {
        settle_conflict(table, signal->id == SHEET_KEY_SWAP);
    }
}
