// Buttons that call up a selection: the idle builders, the army, and each control group.
#pragma once

#include "client/hud/portraits.h"
#include "client/hud/signs.h"
#include "client/play/play.h"
#include "gui/tile.h"

typedef struct QuickBar {
    GuiTile *idle, *army, *alert, *groups[GROUP_COUNT];
    uint32_t next; // the group to look over in this frame
} QuickBar;

// The control groups go in `middle`, and the rest in `side`.
void quick_bar_build(QuickBar *bar, GuiWidget *side, GuiWidget *middle, const Play *play,
                     Signs *signs);
void quick_bar_update(QuickBar *bar, Play *play, Portraits *portraits);
