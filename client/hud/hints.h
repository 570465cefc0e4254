// Tells a newcomer what to do next, from the first deposit to the first attack. The types that it
// names are found by what they do, so it holds for any rules.
#pragma once

#include "client/play/play.h"
#include "gui/label.h"

typedef enum HintStep {
    HINT_EXTRACT,
    HINT_FACTORY,
    HINT_ARMY,
    HINT_ATTACK,
    HINT_DONE
} HintStep;

typedef struct Hints {
    GuiWidget *panel;
    GuiLabel *caption, *title, *text;
    HintStep step;
    TypeId builder, extractor, factory, soldier;
} Hints;

void hints_build(Hints *hints, GuiWidget *parent, const Snapshot *known);
void hints_update(Hints *hints, const Play *play);
