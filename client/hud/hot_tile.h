// A button that does what a hotkey does, and shows its icon, its key and its tip.
#pragma once

#include "client/hud/signs.h"
#include "client/keys.h"
#include "gui/tile.h"

typedef struct HotTileDef {
    Hotkey hotkey; // whose name is also the widget's, and the icon's
    const char *tip;
    GuiLayout layout;
    bool keyless; // it is too small to show its key
} HotTileDef;

// It signals HUD_HOTKEY. Without `signs` it has no icon.
GuiTile *hot_tile(GuiWidget *parent, Signs *signs, const HotTileDef *def);

// Labels those that show under the widget, and the tiles of products. Call it in each frame, since
// the bindings and the keyboard's layout may change at any time.
void hot_tiles_show_keys(GuiWidget *widget, const Bindings *keys);
