// Money, income, numbers and time; for a spectator, those of every player.
#pragma once

#include "client/session/snapshot.h"
#include "gui/label.h"

typedef struct StatusBar {
    // NULL for those that are not shown
    GuiLabel *names[MAX_PLAYERS], *money[MAX_PLAYERS], *income[MAX_PLAYERS];
    GuiLabel *spending, *things, *clock;
} StatusBar;

// A spectator's table of players goes in `side`.
void status_bar_build(StatusBar *bar, GuiWidget *parent, GuiWidget *side, const Snapshot *known);
void status_bar_update(StatusBar *bar, const Snapshot *known);
