// Draws over the world what a script has drawn.
#pragma once

#include "client/play/play.h"

void chalk_layer_draw(const Play *play, PlayerId seat, const GuiTheme *theme, GuiDrawList *list);
