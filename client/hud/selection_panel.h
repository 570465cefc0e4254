// What is selected: one thing in full, with its production queue, or a tile for each type.
#pragma once

#include "client/hud/portraits.h"
#include "client/hud/signs.h"
#include "client/play/play.h"
#include "gui/bar.h"
#include "gui/canvas.h"
#include "gui/label.h"
#include "gui/tile.h"

enum {
    MOST_TALLIES = 12,
    MOST_QUEUED = 6
};

typedef struct SelectionPanel {
    Signs *signs;
    GuiWidget *panel, *single, *several, *queue;
    GuiPicture *portrait;
    GuiLabel *title, *owner, *health, *activity, *figures, *count;
    GuiBar *health_bar;
    GuiTile *tallies[MOST_TALLIES], *queued[MOST_QUEUED];
    const ThingType *described; // by the portrait's tip
} SelectionPanel;

// It takes its parent's width, which must be set.
void selection_panel_build(SelectionPanel *panel, GuiWidget *parent, Signs *signs);
void selection_panel_update(SelectionPanel *panel, const Play *play, Portraits *portraits);

GuiTone tone_of_health(float health);
