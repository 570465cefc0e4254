// Whose computers may run the lobby's AIs, and which runs which.
#pragma once

#include "client/session/session.h"
#include "gui/check.h"
#include "gui/choice.h"
#include "gui/label.h"

typedef struct HostingBar {
    GuiWidget *box;
    GuiChoice *choice;
    GuiCheck *lends;
    GuiLabel *hosts;
} HostingBar;

void hosting_bar_build(HostingBar *bar, GuiWidget *parent);
// `lends` is the player's setting. One who has the server has nothing to lend.
void hosting_bar_update(HostingBar *bar, const Snapshot *known, bool lends);
// For LOBBY_AI_HOSTING.
void hosting_bar_choose(const HostingBar *bar, Session *session);
