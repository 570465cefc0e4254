#include "client/hud/debug_panel.h"

#include "client/platform/painter.h"
#include "client/translate.h"
#include "gui/box.h"

// A name, and the label for its figure.
static GuiLabel *add_row(GuiWidget *parent, const char *name, GuiColour colour) {
    GuiWidget *row = gui_box(parent, (GuiLayout){.flow = GUI_ROW});
    GuiLabel *label = gui_label(row, GUI_TYPE_SMALL, GUI_TONE_MUTED, name);
    label->widget.layout.grow = 1;
    label->style.colour = colour ? colour : label->style.colour;
    return gui_label(row, GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
}

void debug_panel_build(DebugPanel *panel, GuiWidget *parent, const Play *play) {
    static const char *const LAYERS[DEBUG_LAYER_COUNT] = {
        TR_LATER("Delaunay edges"), TR_LATER("Path probes"), TR_LATER("Open list"),
        TR_LATER("Dead ends")};
    GuiWidget *box = panel->panel =
        gui_panel(parent, (GuiLayout){.width = 230, .x = GUI_END, .padding = 12, .gap = 1});
    box->name = "debug";
    panel->frame = add_row(box, tr("Frame"), 0);
    panel->drawing = add_row(box, tr("Draws, triangles"), 0);
    panel->things = add_row(box, tr("Things known"), 0);
    for (int i = 0; i < DEBUG_LAYER_COUNT; i++) {
        panel->layers[i] = add_row(box, tr(LAYERS[i]), colour_to_gui(DEBUG_COLOURS[i]) | 0xFF);
    }
    if (session_kind(play->session) == SESSION_JOIN) {
        panel->round_trip = add_row(box, tr("Round trip"), 0);
        return;
    }
    panel->tick = add_row(box, tr("Tick"), box->gui->theme->tones[GUI_TONE_ACCENT]);
    for (TickPart part = 0; part < TICK_PART_COUNT; part++) {
        panel->parts[part] = add_row(box, tick_part_name(part), 0);
        panel->shares[part] = gui_bar(box, (GuiLayout){.height = 3}, GUI_TONE_ACCENT);
    }
}

static void show_tick(DebugPanel *panel, const TickProfile *profile, double weight) {
    double total = 0;
    for (int part = 0; part < TICK_PART_COUNT; part++) {
        double *time = &panel->part_times[part];
        *time += ((double)profile->nanoseconds[part] / 1e6 - *time) * weight;
        total += *time;
    }
    gui_label_print(panel->tick, tr("%.3f ms"), total);
    for (int part = 0; part < TICK_PART_COUNT; part++) {
        gui_label_print(panel->parts[part], tr("%.3f ms"), panel->part_times[part]);
        panel->shares[part]->level = total > 0 ? (float)(panel->part_times[part] / total) : 0;
    }
}

void debug_panel_update(DebugPanel *panel, const Play *play, double elapsed) {
    const Snapshot *known = play->known;
    double weight = panel->panel->hidden ? 1 : MIN(elapsed * 2, 1);
    panel->panel->hidden = !play->debugging;
    if (!play->debugging) {
        return;
    }
    panel->frame_time += (elapsed * 1000 - panel->frame_time) * weight;
    gui_label_print(panel->frame, tr("%.1f ms"), panel->frame_time);
    StageStats stats = stage_stats(play->stage);
    gui_label_print(panel->drawing, "%u, %u", stats.draw_calls, stats.triangles);
    gui_label_print(panel->things, "%u", known->observation.things.count);
    const PathTrace *trace = &known->routes.trace;
    uint32_t counts[DEBUG_LAYER_COUNT] = {known->edges.count, trace->probes.count / 2,
                                          trace->open.count, trace->dead_ends.count};
    for (int i = 0; i < DEBUG_LAYER_COUNT; i++) {
        gui_label_print(panel->layers[i], "%u", counts[i]);
    }
    if (panel->tick) {
        show_tick(panel, &known->profile, weight);
    } else {
        gui_label_print(panel->round_trip, tr("%u ms"), known->round_trip_ms);
    }
}
