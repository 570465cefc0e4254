// What the browser shows of the chosen replay: its map, who played, and what kind of record it is.
#pragma once

#include "client/replays/shelf.h"
#include "client/screens/map_preview.h"

// It must stay where it is in memory.
typedef struct ReplayCard {
    MapPreview preview;
    GuiWidget *details;
} ReplayCard;

void replay_card_build(ReplayCard *card, GuiWidget *parent, float height);
// NULL shows nothing.
void replay_card_show(ReplayCard *card, const App *app, const ReplayListing *listing);
void replay_card_free(ReplayCard *card);
