// The dialogs over a match. Both are as dialog_open, and send SIGNAL_BACK to be closed.
#pragma once

#include "client/hud/signals.h"
#include "client/session/session_def.h"
#include "client/session/snapshot.h"
#include "gui/gui.h"

typedef enum MatchSignal {
    MATCH_CONTROLS = HUD_SIGNAL_END,
    MATCH_AGAIN,
    MATCH_RESIGN,
    MATCH_LEAVE,
} MatchSignal;

GuiWidget *match_menu_open(Gui *gui, const Snapshot *known, SessionKind kind);
// Victory, defeat or a draw, with the scores.
GuiWidget *match_ending_open(Gui *gui, const Snapshot *known);
