// How a browser shows its saves: a row for each, and a card for the chosen one.
#pragma once

#include "client/saves/photo.h"
#include "server/save/folder.h"

enum {
    SAVE_ROW_HEIGHT = 56
};

// A save with no path is one that is yet to be made.
void save_paint_row(const App *app, const SaveListing *save, const Photo *photo, GuiRect row,
                    GuiDrawList *list);
void save_paint_card(const App *app, const SaveListing *save, const Photo *photo, GuiRect card,
                     GuiDrawList *list);
