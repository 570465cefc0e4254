// Says why income has fallen, under the status bar, and raises the alerts about territory.
#pragma once

#include "client/play/play.h"
#include "gui/label.h"

// What the player was last told.
typedef struct SupplyWord {
    Account account;
    ThingId extractors[MAX_CUTS];
    uint32_t extractor_count;
    double next_word, next_intrusion; // the earliest times for more
} SupplyWord;

typedef struct SupplyNotice {
    GuiWidget *panel;
    GuiLabel *label;
    SupplyWord told;
} SupplyNotice;

void supply_notice_build(SupplyNotice *notice, GuiWidget *parent);
void supply_notice_update(SupplyNotice *notice, Play *play);
