// What the lobby's match is: the map, the objective, and what the host allows.
#pragma once

#include "client/screens/map_preview.h"
#include "client/screens/objective_box.h"
#include "client/screens/recipe_box.h"
#include "client/session/session.h"
#include "gui/check.h"
#include "gui/choice.h"
#include "gui/label.h"

// It must stay where it is in memory.
typedef struct MatchPanel {
    const Renderer *renderer;
    const Map *shown;
    GuiChoice *map;
    ObjectiveBox objective;
    GuiLabel *briefing;
    GuiLabel *title, *facts, *description;
    RecipeBox recipe;
    MapPreview preview;
    GuiCheck *permits[PERMIT_COUNT];
} MatchPanel;

void match_panel_build(MatchPanel *panel, GuiWidget *parent, const Renderer *renderer);
// What needs more width: the map's description, and the choices of a random one.
void match_panel_build_bar(MatchPanel *panel, GuiWidget *parent);
void match_panel_free(MatchPanel *panel);

void match_panel_update(MatchPanel *panel, const Snapshot *known);
// In each frame.
void match_panel_send_recipe(MatchPanel *panel, Session *session);
void match_panel_signal(MatchPanel *panel, const GuiSignal *signal, Session *session);
