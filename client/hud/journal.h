// The event log: alerts and chat.
#pragma once

#include "client/play/play.h"
#include "gui/feed.h"

GuiFeed *journal_build(GuiWidget *parent);
// While it is shown, lines that had faded are back, and the wheel scrolls through them.
void journal_show_history(GuiFeed *feed, bool shown);
// Adds a line for each of the play's fresh alerts, and the chat.
void journal_update(GuiFeed *feed, const Play *play);

GuiTone tone_of_alert(AlertKind kind);

// Adds this frame's chat to any feed.
void journal_add_chat(GuiFeed *feed, const Snapshot *known);
