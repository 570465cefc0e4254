#include "client/hud/hot_tile.h"

#include "client/hud/signals.h"
#include "client/translate.h"
#include "shared/base/text.h"

GuiTile *hot_tile(GuiWidget *parent, Signs *signs, const HotTileDef *def) {
    GuiTile *tile = gui_tile(parent, def->layout, HUD_HOTKEY, (int)def->hotkey);
    tile->widget.name = hotkey_name(def->hotkey);
    tile->icon = signs ? signs_icon(signs, hotkey_name(def->hotkey)) : (GuiImage){0};
    tile->keyless = def->keyless;
    gui_widget_set_tip(&tile->widget, hotkey_title(def->hotkey).text, def->tip ? def->tip : "");
    return tile;
}

static void show_cap(GuiTile *tile, Chord chord) {
    text_copy(tile->key, sizeof tile->key, tile->keyless ? "" : chord_cap(chord).text);
}

static void show_key(GuiTile *tile, const Bindings *keys) {
    GuiWidget *widget = &tile->widget;
    if (widget->signal == HUD_HOTKEY) {
        Chord chord = bindings_chord(keys, (Hotkey)widget->index);
        KeyText label = chord_label(chord);
        show_cap(tile, chord);
        gui_widget_set_facts(widget, &(GuiFact){tr("Key"), label.text, GUI_TONE_ACCENT},
                             *label.text != 0);
    } else if (widget->signal == HUD_PRODUCT && widget->index < BUILD_KEY_COUNT) {
        show_cap(tile, bindings_chord(keys, HOTKEY_BUILD_1 + widget->index));
    }
}

void hot_tiles_show_keys(GuiWidget *widget, const Bindings *keys) {
    if (widget->hidden) {
        return;
    }
    if (gui_as_tile(widget)) {
        show_key(gui_as_tile(widget), keys);
    }
    for (uint32_t i = 0; i < widget->children.count; i++) {
        hot_tiles_show_keys(widget->children.items[i], keys);
    }
}
