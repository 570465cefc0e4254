#include "client/hud/quick_bar.h"

#include "client/hud/hot_tile.h"
#include "client/translate.h"
#include "gui/box.h"

enum {
    HEIGHT = 36,
    GAP = 4,
    GROUP_WIDTH = 50
};

void quick_bar_build(QuickBar *bar, GuiWidget *side, GuiWidget *middle, const Play *play,
                     Signs *signs) {
    GuiWidget *row = gui_box(side, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
    row->hidden = play->known->player == PLAYER_NONE;
    GuiLayout layout = {.height = HEIGHT, .grow = 1};
    bar->idle = hot_tile(
        row, signs,
        &(HotTileDef){HOTKEY_IDLE_BUILDER, tr("With Shift, all of them."), .layout = layout});
    bar->army = hot_tile(row, signs,
                         &(HotTileDef){HOTKEY_ARMY, tr("Twice, to go to it."), .layout = layout});
    bar->alert = hot_tile(
        row, signs,
        &(HotTileDef){HOTKEY_LAST_ALERT, tr("Again, for the one before."), .layout = layout});
    bar->alert->lit_tone = GUI_TONE_BAD;

    row = gui_box(middle, (GuiLayout){.x = GUI_CENTRE, .flow = GUI_ROW, .gap = GAP});
    for (int i = 0; i < GROUP_COUNT; i++) {
        HotTileDef def = {HOTKEY_GROUP_1 + i,
                          tr("Twice, to go to it. Ctrl makes it anew, and Ctrl+Shift adds to it."),
                          .layout.height = HEIGHT + 6};
        bar->groups[i] = hot_tile(row, NULL, &def);
    }
}

// Its picture is of the dearest in it.
static void show_group(GuiTile *tile, Play *play, uint32_t number, Portraits *portraits) {
    const Snapshot *known = play->known;
    const ThingIdArray *group = &play->selection.groups[number];
    selection_prune_group(&play->selection, known, number);
    const Thing *dearest = NULL;
    tile->chosen = group->count == play->selection.things.count;
    for (uint32_t i = 0; i < group->count; i++) {
        const Thing *thing = observation_find(&known->observation, group->items[i]);
        tile->chosen &= selection_has(&play->selection, thing->id);
        if (!dearest || snapshot_type(known, thing)->cost > snapshot_type(known, dearest)->cost) {
            dearest = thing;
        }
    }
    if (dearest) {
        tile->image = portraits_get(portraits, known, dearest->type, dearest->player);
    }
    tile->count = group->count;
}

// A group may have thousands in it, so one is looked over in each frame, and any that has changed.
static void show_groups(QuickBar *bar, Play *play, Portraits *portraits) {
    float shown = 0;
    bool reselected = false;
    for (uint32_t i = 0; i < play->cues.fresh.count; i++) {
        reselected |= play->cues.fresh.items[i].kind == CUE_SELECTED;
    }
    bar->next = (bar->next + 1) % GROUP_COUNT;
    for (uint32_t i = 0; i < GROUP_COUNT; i++) {
        GuiTile *tile = bar->groups[i];
        if (reselected || i == bar->next || tile->count != play->selection.groups[i].count) {
            show_group(tile, play, i, portraits);
        }
        tile->chosen &= tile->count == play->selection.things.count;
        tile->widget.hidden = tile->count == 0;
        shown += tile->count > 0;
    }
    float room = bar->groups[0]->widget.parent->parent->layout.width + GAP;
    for (uint32_t i = 0; i < GROUP_COUNT; i++) {
        bar->groups[i]->widget.layout.width = MIN(GROUP_WIDTH, room / MAX(shown, 1) - GAP);
    }
}

void quick_bar_update(QuickBar *bar, Play *play, Portraits *portraits) {
    const Beacon *latest = &play->cues.beacons[0];
    float pulse;
    bar->idle->count = play->census.idle_builders;
    bar->idle->lit = bar->idle->count > 0;
    bar->idle->dimmed = bar->idle->count == 0;
    bar->army->count = play->census.soldiers;
    bar->army->dimmed = bar->army->count == 0;
    bar->alert->dimmed = !latest->lit;
    bar->alert->lit = beacon_pulse(latest, play->now, &pulse) && pulse < 0.6F;
    show_groups(bar, play, portraits);
}
