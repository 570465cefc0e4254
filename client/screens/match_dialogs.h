// The dialogs over a match. Both are as dialog_open, and send SIGNAL_BACK to be closed.
#pragma once

#include "client/hud/signals.h"
#include "client/session/session_def.h"
#include "client/session/snapshot.h"
#include "gui/gui.h"

typedef enum MatchSignal {
    MATCH_CONTROLS = HUD_SIGNAL_END,
    MATCH_SETTINGS,
    MATCH_SAVE,
    MATCH_LOAD,
    MATCH_PAUSE,
    MATCH_COPY_INVITE,
    MATCH_AGAIN,
    MATCH_NEXT_MISSION,
    MATCH_REPLAY,
    // Each of these pairs asks first, and then does it.
    MATCH_ASK_KICK,
    MATCH_KICK,
    MATCH_ASK_RESIGN,
    MATCH_RESIGN,
    MATCH_ASK_LEAVE,
    MATCH_LEAVE,
    MATCH_ASK_STOP, // and then MATCH_RESIGN
} MatchSignal;

// In the order in which they can come.
typedef enum Sequel {
    SEQUEL_OPEN,
    SEQUEL_KNOCKED_OUT, // the team is out, and others play on
    SEQUEL_ENDED
} Sequel;

Sequel match_outcome(const Snapshot *known);
bool match_is_won_mission(const Snapshot *known);
// Whether we are a defeated host who may end it for everybody.
bool match_can_be_stopped(const Snapshot *known, SessionKind kind);

GuiWidget *match_menu_open(Gui *gui, const Snapshot *known, SessionKind kind);
// Victory, defeat or a draw, with the scores once the match has ended.
GuiWidget *match_ending_open(Gui *gui, const Snapshot *known, SessionKind kind);
// Once a frame, while the full replay may be on its way. Any other dialog is left as it is.
void match_ending_update(GuiWidget *panel, const Snapshot *known);
