// Whose computers may run the lobby's AIs.
#pragma once

#include "client/session/session.h"
#include "gui/check.h"
#include "gui/choice.h"

typedef struct HostingBar {
    GuiWidget *row;
    GuiChoice *choice;
    GuiCheck *lends;
} HostingBar;

void hosting_bar_build(HostingBar *bar, GuiWidget *parent);
// `lends` is the player's setting. One who has the server has nothing to lend.
void hosting_bar_update(HostingBar *bar, const Snapshot *known, bool lends);
// For LOBBY_AI_HOSTING.
void hosting_bar_choose(const HostingBar *bar, Session *session);
