// What the HUD says of territory and supply, in signs and words.
#pragma once

#include "client/play/play.h"
#include "gui/widget.h"

// Signs over the world: weak points, extractors that are cut off, and a site that would be.
void territory_signs_build(GuiWidget *parent, Play *play);

// `size` is across.
void territory_draw_weak_sign(GuiDrawList *list, const GuiTheme *theme, GuiPoint at, float size);
void territory_draw_cut_sign(GuiDrawList *list, const GuiTheme *theme, GuiPoint at, float size);
