// The settings, over whatever screen is showing. It changes App.settings, which the next frame
// applies. It has a widget tree of its own, so the screen under it can be made again meanwhile.
#pragma once

#include "client/platform/window.h"

typedef struct App App;
typedef struct SettingsSheet SettingsSheet;

SettingsSheet *settings_sheet_open(App *app);
// Saves the settings. NULL is allowed.
void settings_sheet_close(SettingsSheet *sheet);

Gui *settings_sheet_gui(SettingsSheet *sheet);
// Whether the next key is to be bound, and so must do nothing else.
bool settings_sheet_is_listening(const SettingsSheet *sheet);
void settings_sheet_input(SettingsSheet *sheet, const Input *input);
// Call it once a frame. False when the player is done with it.
bool settings_sheet_update(SettingsSheet *sheet);

// Makes its widgets again, after a change of theme or language.
void settings_sheet_rebuild(SettingsSheet *sheet);
// Says why a change could not be made.
void settings_sheet_complain(SettingsSheet *sheet, const Error *error);
