// What the selection can be told: what it can build or produce, and its orders. Every button keeps
// its place, so that the hand learns it.
#pragma once

#include "client/hud/portraits.h"
#include "client/hud/signs.h"
#include "client/play/play.h"
#include "gui/label.h"
#include "gui/tile.h"

enum {
    COMMAND_PANEL_WIDTH = 362,
    PRODUCT_COLUMNS = 5,
    PRODUCT_ROWS = 6,
    MOST_PRODUCTS = PRODUCT_COLUMNS * PRODUCT_ROWS
};

typedef struct CommandPanel {
    Signs *signs;
    GuiWidget *panel, *products, *rows[PRODUCT_ROWS];
    GuiLabel *caption;
    GuiTile *tiles[MOST_PRODUCTS], *verbs[VERB_COUNT];
    const ThingType *maker; // whose products the tiles show
} CommandPanel;

void command_panel_build(CommandPanel *panel, GuiWidget *parent, Signs *signs);
void command_panel_update(CommandPanel *panel, const Play *play, Portraits *portraits);
