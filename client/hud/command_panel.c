#include "client/hud/command_panel.h"

#include <stdio.h>

#include "client/hud/signals.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/box.h"
#include "shared/base/text.h"

enum {
    TILE_WIDTH = 68,
    TILE_HEIGHT = 82,
    GAP = 4,
    PADDING = 8
};

static void build_orders(CommandPanel *panel) {
    GuiWidget *row = gui_box(panel->panel, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
    for (size_t i = 0; i < COUNT_OF(ORDER_KEYS); i++) {
        const OrderKey *key = &ORDER_KEYS[i];
        GuiTile *tile =
            gui_tile(row, (GuiLayout){.height = 30, .grow = 1}, HUD_ORDER, (int)key->kind);
        tile->widget.name = order_kind_name(key->kind);
        text_copy(tile->key, sizeof tile->key, window_key_name(key->key));
        text_copy(tile->caption, sizeof tile->caption, tr(key->title));
        gui_widget_set_tip(&tile->widget, tr(key->title), tr(key->tip));
        panel->orders[i] = tile;
    }
}

void command_panel_build(CommandPanel *panel, GuiWidget *parent) {
    float width = PRODUCT_COLUMNS * (TILE_WIDTH + GAP) - GAP + 2 * PADDING;
    panel->panel = gui_panel(
        parent,
        (GuiLayout){.width = width, .x = GUI_END, .y = GUI_END, .padding = PADDING, .gap = 8});
    panel->products = gui_box(panel->panel, (GuiLayout){.gap = GAP});
    panel->caption = gui_label(panel->products, GUI_TYPE_CAPTION, GUI_TONE_MUTED, "");
    for (int i = 0; i < MOST_PRODUCTS; i++) {
        GuiWidget **row = &panel->rows[i / PRODUCT_COLUMNS];
        *row = *row ? *row : gui_box(panel->products, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
        GuiLayout layout = {.width = TILE_WIDTH, .height = TILE_HEIGHT};
        GuiTile *tile = panel->tiles[i] = gui_tile(*row, layout, HUD_PRODUCT, i);
        if (i < BUILD_KEY_COUNT) {
            text_copy(tile->key, sizeof tile->key, window_key_name(BUILD_KEYS[i]));
        }
    }
    build_orders(panel);
}

static void offer(GuiTile *tile, const Snapshot *known, TypeId product, Portraits *portraits) {
    const ThingType *type = rules_type(known->rules, product);
    tile->widget.name = type->name;
    tile->image = portraits_get(portraits, product, known->lobby.seats[known->player].colour);
    text_copy(tile->title, sizeof tile->title, tr(type->title));
    snprintf(tile->caption, sizeof tile->caption, "%d", type->cost);
    char *facts = wording_type(known->rules, type);
    char *tip = text_format("%s\n%s", facts,
                            type->structure ? tr("Hold Shift to place several.")
                                            : tr("Shift queues five. A right click cancels."));
    gui_widget_set_tip(&tile->widget, tr(type->title), tip);
    free(tip);
    free(facts);
}

static void offer_products(CommandPanel *panel, const Snapshot *known, Portraits *portraits) {
    const TypeIdArray *products = &panel->maker->builds;
    gui_label_set(panel->caption, panel->maker->structure ? tr("Produce") : tr("Build"));
    for (uint32_t i = 0; i < MOST_PRODUCTS; i++) {
        panel->tiles[i]->widget.hidden = i >= products->count;
        if (i % PRODUCT_COLUMNS == 0) {
            panel->rows[i / PRODUCT_COLUMNS]->hidden = i >= products->count;
        }
        if (i < products->count) {
            offer(panel->tiles[i], known, products->items[i], portraits);
        }
    }
}

static uint32_t count_queued(const Play *play, TypeId product) {
    const Observation *observation = &play->known->observation;
    uint32_t count = 0;
    for (uint32_t i = 0; i < play->selection.things.count; i++) {
        const Thing *thing = observation_find(observation, play->selection.things.items[i]);
        const Order *orders = observation_orders(observation, thing);
        for (uint32_t k = 0; k < thing->order_count; k++) {
            bool matches = orders[k].kind == ORDER_PRODUCE && orders[k].type == product;
            count += matches ? MAX(orders[k].count, 1) : 0;
        }
    }
    return count;
}

void command_panel_update(CommandPanel *panel, const Play *play, Portraits *portraits) {
    const Snapshot *known = play->known;
    const ThingType *maker = selection_maker(&play->selection, known->rules);
    panel->panel->hidden = !play->selection.commandable;
    panel->products->hidden = !maker;
    if (maker && maker != panel->maker) {
        panel->maker = maker;
        offer_products(panel, known, portraits);
    }
    for (uint32_t i = 0; maker && i < MIN(maker->builds.count, MOST_PRODUCTS); i++) {
        TypeId product = maker->builds.items[i];
        GuiTile *tile = panel->tiles[i];
        int32_t money = known->observation.standing.accounts[known->player].money;
        tile->caption_tone =
            money >= rules_type(known->rules, product)->cost ? GUI_TONE_ACCENT : GUI_TONE_MUTED;
        tile->chosen = play_placing(play) == product;
        tile->count = maker->structure ? count_queued(play, product) : 0;
    }
    for (size_t i = 0; i < COUNT_OF(ORDER_KEYS); i++) {
        OrderKind kind = ORDER_KEYS[i].kind;
        panel->orders[i]->chosen = play->tool.held && play->tool.kind == kind;
        panel->orders[i]->widget.hidden = maker && maker->structure && kind != ORDER_STOP;
    }
}
