// What the player has to do: the match's objective with its clock, and a scenario's own.
#pragma once

#include "client/play/play.h"
#include "gui/label.h"

typedef struct GoalRow {
    Goal goal; // as it is shown
    GuiWidget *row;
    GuiLabel *text, *figure, *hint;
} GoalRow;

typedef struct ObjectivesPanel {
    GuiWidget *panel;
    GuiLabel *caption;
    GoalRow rows[1 + MAX_GOALS];
} ObjectivesPanel;

// It must stay where it is in memory.
void objectives_panel_build(ObjectivesPanel *panel, GuiWidget *parent);
void objectives_panel_update(ObjectivesPanel *panel, Play *play);
