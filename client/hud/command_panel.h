// What the selection can be told: its orders, and what it can build or produce.
#pragma once

#include "client/hud/portraits.h"
#include "client/play/controls.h"
#include "gui/label.h"
#include "gui/tile.h"

enum {
    PRODUCT_COLUMNS = 5,
    PRODUCT_ROWS = 6,
    MOST_PRODUCTS = PRODUCT_COLUMNS * PRODUCT_ROWS
};

typedef struct CommandPanel {
    GuiWidget *panel, *products, *rows[PRODUCT_ROWS];
    GuiLabel *caption;
    GuiTile *tiles[MOST_PRODUCTS], *orders[COUNT_OF(ORDER_KEYS)];
    const ThingType *maker; // whose products the tiles show
} CommandPanel;

void command_panel_build(CommandPanel *panel, GuiWidget *parent);
void command_panel_update(CommandPanel *panel, const Play *play, Portraits *portraits);
