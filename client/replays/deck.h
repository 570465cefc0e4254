// The controls of a replay: the bar along the bottom of the window, the graphs, and their keys.
#pragma once

#include "client/hud/signals.h"
#include "client/hud/signs.h"
#include "client/replays/timeline.h"
#include "gui/choice.h"
#include "gui/graph.h"
#include "gui/label.h"
#include "gui/tile.h"

typedef enum DeckSignal {
    DECK_TIMELINE = HUD_SIGNAL_END,
    DECK_FOG,
    DECK_GRAPH,
    DECK_SIGNAL_END
} DeckSignal;

// It must stay where it is in memory.
typedef struct Deck {
    Play *play;
    Signs *signs;
    bool paused, charting; // as the viewer has asked; these two outlast deck_build

    GuiWidget *panel, *chart;
    Timeline timeline;
    GuiTile *pause, *slower, *faster, *last_battle, *next_battle, *graphs;
    GuiLabel *clock, *length, *remark, *speed;
    GuiChoice *fog;
    TeamId teams[MAX_TEAMS + 1]; // of its options
    GuiGraph *graph;
    Tick charted; // that graph's last sample
} Deck;

// The bar goes in `column`, and the graphs at the foot of `field`. The signs must outlive both.
void deck_build(Deck *deck, GuiWidget *column, GuiWidget *field, Play *play, Signs *signs);
// Once a frame. The replay stands still while it is `held`.
void deck_update(Deck *deck, bool held);
void deck_signal(Deck *deck, const GuiSignal *signal);
// False if the key is not a replay's.
bool deck_key(Deck *deck, Hotkey hotkey);
