// The dialog in which a host kicks or bans somebody.
#pragma once

#include "client/session/session.h"
#include "gui/choice.h"

typedef struct Removal {
    GuiWidget *panel; // as from dialog_open
    GuiChoice *who;
} Removal;

// Whether there is anybody but the host.
bool removal_is_possible(const Lobby *lobby);
// It starts at the person in `seat`, which may be PLAYER_NONE. It sends SIGNAL_BACK to be closed,
// and `signal` to be carried out.
Removal removal_open(Gui *gui, const Lobby *lobby, PlayerId seat, int signal);
void removal_carry_out(const Removal *removal, const GuiSignal *signal, Session *session);
