// The players of a skirmish: a row for each start of the map.
#pragma once

#include "client/app.h"
#include "gui/choice.h"
#include "gui/label.h"

// The index is a row. The table's owner numbers its own signals from SETUP_TABLE_END.
typedef enum SetupTableSignal {
    SETUP_COLOUR = 1,
    SETUP_OCCUPANT,
    SETUP_LEVEL,
    SETUP_TEAM,
    SETUP_BASE,
    SETUP_SIDES, // the index is a Sides
    SETUP_TABLE_END
} SetupTableSignal;

typedef struct SetupLine {
    GuiChoice *colour, *occupant, *level, *team, *base;
    GuiLabel *blurb;
} SetupLine;

typedef struct SetupTable {
    GuiWidget *last_head, *pane, *sides;
    SetupLine lines[SETUP_ROWS];
    uint32_t count; // that the pane has
} SetupTable;

// It grows to fill its parent.
void setup_table_build(SetupTable *table, GuiWidget *parent);
// Call it after any change to App.setup.
void setup_table_show(SetupTable *table, const App *app);
void setup_table_signal(const SetupTable *table, const GuiSignal *signal, Setup *setup);
