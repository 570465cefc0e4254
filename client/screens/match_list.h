// The matches on the LAN and in the directory, as a table that keeps itself up to date.
#pragma once

#include "client/app.h"
#include "gui/label.h"
#include "gui/list.h"
#include "net/finding/browser.h"

// It must stay where it is in memory.
typedef struct MatchList {
    Browser *browser;         // NULL if it could not be opened
    const Findings *findings; // likewise
    GuiList *rows;
    GuiLabel *status;
} MatchList;

// The signal is for a match that is to be joined.
void match_list_build(MatchList *list, GuiWidget *parent, int signal);
// Starts afresh, with the settings' directory.
void match_list_search(MatchList *list, App *app);
void match_list_stop(MatchList *list, App *app);

void match_list_update(MatchList *list);
// NULL if none is. It lasts until the next update.
const Finding *match_list_chosen(const MatchList *list);
