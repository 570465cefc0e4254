// For a host: who can reach the match, and the invite to send them.
#pragma once

#include "gui/button.h"
#include "gui/label.h"
#include "net/finding/reach.h"

typedef struct InviteBar {
    GuiLabel *reach, *advice, *invite;
    GuiButton *copy;
    char copied[INVITE_SIZE]; // a better one may come later
    double copied_at;         // by session_clock
} InviteBar;

// Its button sends LOBBY_COPY.
void invite_bar_build(InviteBar *bar, GuiWidget *row);
void invite_bar_update(InviteBar *bar, const ReachReport *report);
void invite_bar_copy(InviteBar *bar);
