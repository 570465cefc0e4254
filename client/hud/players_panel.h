// Who is in the match and how their line is, with buttons that give to an ally.
#pragma once

#include "client/play/play.h"
#include "gui/button.h"
#include "gui/label.h"

typedef struct PlayerRow {
    GuiLabel *name, *state, *host;
    GuiButton *things, *money; // NULL unless it is an ally's
} PlayerRow;

typedef struct PlayersPanel {
    GuiWidget *panel; // it starts hidden
    PlayerRow rows[MAX_PLAYERS];
    GuiLabel *spectators;
} PlayersPanel;

void players_panel_build(PlayersPanel *panel, GuiWidget *parent, const Snapshot *known);
void players_panel_update(PlayersPanel *panel, const Play *play);
// For HUD_GIVE_THINGS and HUD_GIVE_MONEY. Gives a line for the journal, which the caller frees.
char *players_panel_give(Play *play, const GuiSignal *signal);
