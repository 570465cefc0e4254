// Territory on the minimap.
#pragma once

#include "client/play/play.h"
#include "client/render/picture.h"
#include "gui/theme.h"

// Into a picture of the whole map.
void territory_map_paint(Picture *picture, const Play *play);
// Its signs, over that picture where it is shown.
void territory_map_draw_signs(GuiDrawList *list, const GuiTheme *theme, GuiRect map,
                              const Play *play);
