// The event log: what of the news and the chat is worth a line.
#pragma once

#include "client/play/play.h"
#include "gui/feed.h"

typedef struct Journal {
    GuiFeed *feed;
    double next_shortage; // the earliest time for another line on money
} Journal;

void journal_build(Journal *journal, GuiWidget *parent);
// Also sets the play's alert.
void journal_update(Journal *journal, Play *play);

// Takes the text.
void journal_add(Journal *journal, GuiTone tone, char *text);

// Adds this frame's chat to any feed.
void journal_add_chat(GuiFeed *feed, const Snapshot *known);
