#include "client/hud/hot_tile.h"

#include "client/hud/signals.h"
#include "client/hud/tips.h"
#include "shared/base/text.h"

void hot_tile_show_key(GuiTile *tile, const Bindings *keys, Hotkey hotkey) {
    text_copy(tile->key, sizeof tile->key, chord_cap(bindings_chord(keys, hotkey)).text);
}

GuiTile *hot_tile(GuiWidget *parent, Signs *signs, const Bindings *keys, const HotTileDef *def) {
    GuiTile *tile = gui_tile(parent, def->layout, HUD_HOTKEY, (int)def->hotkey);
    tile->widget.name = hotkey_name(def->hotkey);
    tile->icon = signs_icon(signs, hotkey_name(def->hotkey));
    if (!def->keyless) {
        hot_tile_show_key(tile, keys, def->hotkey);
    }
    tip_hotkey(&tile->widget, keys, def->hotkey, def->tip ? def->tip : "");
    return tile;
}
