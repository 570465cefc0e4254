// A scenario's markers, and the subjects of the objective, over the world and on the minimap.
#pragma once

#include "client/play/play.h"
#include "gui/theme.h"

void markers_draw(const Play *play, const GuiTheme *theme, GuiDrawList *list);
// `map` is where the whole map shows.
void markers_draw_small(const Play *play, const GuiTheme *theme, GuiRect map, GuiDrawList *list);
