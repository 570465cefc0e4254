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

// It signals HUD_HOTKEY.
GuiTile *hot_tile(GuiWidget *parent, Signs *signs, const Bindings *keys, const HotTileDef *def);

void hot_tile_show_key(GuiTile *tile, const Bindings *keys, Hotkey hotkey);
