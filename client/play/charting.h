// Territory's part of a scene.
#pragma once

#include "client/play/play.h"
#include "gui/theme.h"

// The chart alone.
void charting_show(const Snapshot *known, Scene *scene);
// Adds the chart and its gaps, and the links that the structure in hand would make.
void charting_fill(const Play *play, const GuiTheme *theme, Scene *scene);

// NULL unless a structure is being placed where it may stand.
const Prospect *charting_prospect(const Play *play);
