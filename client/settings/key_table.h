// Every hotkey with its key, and the dialogs in which the player gives it another.
#pragma once

#include "client/platform/window.h"
#include "gui/button.h"
#include "gui/label.h"

typedef struct KeyTable {
    Bindings *bindings;
    GuiLabel *titles[HOTKEY_COUNT];
    GuiButton *buttons[HOTKEY_COUNT];
    // While one is being changed
    GuiWidget *dialog;
    Hotkey changing;
    bool listening;
    Chord wanted; // which another has
} KeyTable;

// The bindings must outlive it.
void key_table_build(KeyTable *table, GuiWidget *parent, Bindings *bindings);
void key_table_show(const KeyTable *table);
// False if it has no use for the input.
bool key_table_input(KeyTable *table, Gui *gui, const Input *input);
// For SHEET_KEY and those after it, and SIGNAL_BACK while it has a dialog.
void key_table_signal(KeyTable *table, Gui *gui, const GuiSignal *signal);
