// The figures of the debug overlay: the frame, the key to what is on the ground, and, beside an
// embedded server, where the tick's time goes.
#pragma once

#include "client/play/debugging.h"
#include "gui/bar.h"
#include "gui/label.h"

typedef struct DebugPanel {
    GuiWidget *panel;
    GuiLabel *frame, *drawing, *things, *round_trip, *layers[DEBUG_LAYER_COUNT];
    GuiLabel *tick, *parts[TICK_PART_COUNT]; // NULL when the server is elsewhere
    GuiBar *shares[TICK_PART_COUNT];
    // Running means, in milliseconds
    double frame_time, part_times[TICK_PART_COUNT];
} DebugPanel;

void debug_panel_build(DebugPanel *panel, GuiWidget *parent, const Play *play);
void debug_panel_update(DebugPanel *panel, const Play *play, double elapsed);
