// The dialog that lists the saves, to load one, to save over one or beside them, or to delete one.
#pragma once

#include "client/saves/saver.h"

typedef struct SaveBrowser SaveBrowser;

// With a saver it is for saving, and else for loading.
SaveBrowser *save_browser_open(App *app, Saver *saver);
// Its widgets are the caller's to destroy. NULL is allowed.
void save_browser_close(SaveBrowser *browser);

// As dialog_open gives it.
GuiWidget *save_browser_panel(const SaveBrowser *browser);
// Once a frame.
void save_browser_update(SaveBrowser *browser);
// It takes every signal while it is open. False when it has done, or the player has gone back.
bool save_browser_signal(SaveBrowser *browser, const GuiSignal *signal);
