// Pause and game speed, for one who plays alone.
#pragma once

#include "client/hud/signs.h"
#include "client/play/play.h"
#include "gui/label.h"
#include "gui/tile.h"

typedef struct PaceBar {
    GuiTile *pause, *slower, *faster;
    GuiLabel *speed;
} PaceBar;

void pace_bar_build(PaceBar *bar, GuiWidget *parent, const Play *play, Signs *signs);
void pace_bar_update(PaceBar *bar, const Play *play);

// The next speed up or down from this one; itself where there is none.
uint32_t pace_step(uint32_t speed, bool faster);
