// Chooses an objective and its time, in a skirmish or a lobby.
#pragma once

#include "gui/choice.h"
#include "gui/label.h"
#include "shared/view/objective.h"

typedef struct ObjectiveBox {
    GuiWidget *group;
    GuiChoice *kind, *time;
    GuiLabel *explanation;
    char other_time[32]; // one that the list lacks
} ObjectiveBox;

// Both lists send `signal`. It must stay where it is in memory.
void objective_box_build(ObjectiveBox *box, GuiWidget *parent, int signal);
void objective_box_show(ObjectiveBox *box, Objective objective, bool editable);
// What that signal has made of the objective.
Objective objective_box_read(const ObjectiveBox *box, Objective before);
