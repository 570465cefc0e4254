#include "client/hud/selection_panel.h"

#include "client/hud/signals.h"
#include "client/hud/tips.h"
#include "client/platform/painter.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/box.h"

enum {
    HEIGHT = 104,
    PADDING = 10,
    GAP = 4,
    TALLY_SIDE = 60,
    QUEUED_SIDE = 38
};

GuiTone tone_of_health(float health) {
    return health > 0.6F ? GUI_TONE_GOOD : health > 0.3F ? GUI_TONE_ACCENT : GUI_TONE_BAD;
}

static void build_single(SelectionPanel *panel) {
    panel->single = gui_box(panel->panel, (GuiLayout){.flow = GUI_ROW, .gap = 14});
    GuiWidget *frame =
        gui_well(panel->single, (GuiLayout){.width = HEIGHT - 2 * PADDING, .flow = GUI_STACK});
    panel->portrait = gui_picture(frame, (GuiLayout){0}, GUI_WHITE);

    GuiWidget *facts = gui_box(panel->single, (GuiLayout){.grow = 1, .y = GUI_CENTRE, .gap = 4});
    GuiWidget *top = gui_box(facts, (GuiLayout){.flow = GUI_ROW, .gap = 10});
    panel->title = gui_label(top, GUI_TYPE_FIGURE, GUI_TONE_TEXT, "");
    panel->owner = gui_label(top, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    panel->owner->widget.layout.grow = 1;
    panel->health = gui_label(top, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    panel->health_bar = gui_bar(facts, (GuiLayout){.height = 6}, GUI_TONE_GOOD);
    panel->activity = gui_label(facts, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    panel->figures = gui_label(facts, GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
    panel->queue = gui_box(facts, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
    for (int i = 0; i < MOST_QUEUED; i++) {
        GuiLayout layout = {.width = QUEUED_SIDE, .height = QUEUED_SIDE + 2};
        panel->queued[i] = gui_tile(panel->queue, layout, HUD_QUEUED, 0);
        panel->queued[i]->widget.name = "queued";
        panel->queued[i]->level_tone = GUI_TONE_ACCENT;
    }
}

void selection_panel_build(SelectionPanel *panel, GuiWidget *parent, Signs *signs) {
    panel->signs = signs;
    panel->panel =
        gui_panel(parent, (GuiLayout){.height = HEIGHT, .flow = GUI_STACK, .padding = PADDING});
    build_single(panel);

    panel->several = gui_box(panel->panel, (GuiLayout){.y = GUI_CENTRE, .gap = 6});
    panel->count = gui_label(panel->several, GUI_TYPE_CAPTION, GUI_TONE_TEXT, "");
    panel->count->style.align = GUI_CENTRE;
    GuiWidget *row =
        gui_box(panel->several, (GuiLayout){.x = GUI_CENTRE, .flow = GUI_ROW, .gap = GAP});
    for (int i = 0; i < MOST_TALLIES; i++) {
        GuiLayout layout = {.width = TALLY_SIDE, .height = TALLY_SIDE};
        panel->tallies[i] = gui_tile(row, layout, HUD_TALLY, 0);
    }
}

static void show_activity(GuiLabel *label, const Thing *thing, const ThingType *type) {
    gui_label_set_tone(label, GUI_TONE_ACCENT);
    if (thing->flags & THING_WRECK) {
        gui_label_print(label, tr("A builder can reclaim %d from it"), thing->hit_points);
    } else if (thing->flags & THING_BLIP) {
        gui_label_set(label, tr("An enemy unit, of unknown type"));
    } else if (thing->flags & THING_DOOMED) {
        gui_label_set(label, tr("About to self-destruct"));
    } else if (thing->flags & THING_REMEMBERED) {
        gui_label_set(label, tr("As it was last seen"));
    } else if (!(thing->flags & THING_FINISHED)) {
        gui_label_print(label, tr("Under construction: %d%%"),
                        thing->progress * 100 / PROGRESS_DONE);
    } else if (thing->flags & THING_CUT_OFF && type->income > 0) {
        gui_label_set_tone(label, GUI_TONE_BAD);
        gui_label_set(label, tr("Cut off from supply: it pays less"));
    } else {
        gui_label_set_tone(label, GUI_TONE_MUTED);
        gui_label_set(label, tr(type->description));
    }
}

static void show_figures(GuiLabel *label, const Rules *rules, const ThingType *type) {
    const Weapon *weapon = rules_weapon_of(rules, type);
    if (weapon) {
        gui_label_print(label, tr("Damage %.0f a second  ·  Range %.0f m"),
                        weapon->damage / tick_to_seconds(weapon->reload),
                        fixed_to_metres(weapon->range));
    } else if (type->income > 0) {
        gui_label_print(label, tr("Income %.1f a second"),
                        type->income / tick_to_seconds(INCOME_PERIOD));
    } else {
        gui_label_print(label, tr("Sees %.0f m"), fixed_to_metres(MAX(type->sight, type->radar)));
    }
}

static void show_portrait(SelectionPanel *panel, const Snapshot *known, const Thing *thing,
                          Portraits *portraits) {
    bool blip = thing->flags & THING_BLIP;
    panel->portrait->image = blip ? signs_icon(panel->signs, "blip")
                                  : portraits_get(portraits, known, thing->type, thing->player);
    panel->portrait->colour = gui_mix(GUI_WHITE, GUI_BLACK, thing_is_trace(thing) ? 0.55F : 0);
    if (blip) {
        gui_widget_set_tip(panel->single, NULL, NULL);
    } else if (panel->described != snapshot_type(known, thing)) {
        tip_type(panel->single, known->rules, thing->type, NULL);
    }
    panel->described = snapshot_type(known, thing);
}

static void show_single(SelectionPanel *panel, const Snapshot *known, const Thing *thing,
                        Portraits *portraits) {
    const ThingType *type = snapshot_type(known, thing);
    show_portrait(panel, known, thing, portraits);
    gui_label_set(panel->title, thing->flags & THING_BLIP    ? tr("Radar contact")
                                : thing->flags & THING_WRECK ? tr("Wreck")
                                                             : tr(type->title));
    gui_label_set(panel->owner, thing->player == known->player
                                    ? ""
                                    : wording_seat(&known->lobby.seats[thing->player]).text);
    panel->owner->style.colour =
        gui_mix(colour_to_gui(snapshot_colour(known, thing->player)), GUI_WHITE, 0.35F);
    gui_label_print(panel->health, "%d / %d", thing->hit_points, type->hit_points);
    panel->health_bar->level = thing_health(thing, type);
    panel->health_bar->tone = tone_of_health(panel->health_bar->level);
    show_activity(panel->activity, thing, type);
    show_figures(panel->figures, known->rules, type);
    panel->health->widget.hidden = panel->health_bar->widget.hidden = thing_is_trace(thing);
    panel->figures->widget.hidden = thing_is_trace(thing) || !panel->queue->hidden;
    panel->activity->widget.hidden = !panel->queue->hidden;
}

static void show_queue(SelectionPanel *panel, const Play *play, const Thing *factory,
                       Portraits *portraits) {
    const Order *orders = observation_orders(&play->known->observation, factory);
    uint32_t shown = 0;
    for (uint32_t i = 0; i < factory->order_count; i++) {
        if (orders[i].kind != ORDER_PRODUCE) {
            continue;
        }
        if (shown == 0 || panel->queued[shown - 1]->widget.index != orders[i].type) {
            if (shown == MOST_QUEUED) {
                break;
            }
            GuiTile *tile = panel->queued[shown++];
            tile->widget.index = orders[i].type;
            tile->image = portraits_get(portraits, play->known, orders[i].type, factory->player);
            tile->count = 0;
            gui_widget_set_tip(&tile->widget,
                               tr(rules_type(play->known->rules, orders[i].type)->title),
                               tr("In the queue. Click to cancel one."));
        }
        panel->queued[shown - 1]->count += MAX(orders[i].count, 1);
    }
    panel->queued[0]->level =
        factory->flags & THING_FINISHED ? (float)factory->progress / PROGRESS_DONE : 0;
    for (uint32_t i = 0; i < MOST_QUEUED; i++) {
        panel->queued[i]->widget.hidden = i >= shown;
    }
    panel->queue->hidden = shown == 0;
}

static void show_tally(GuiTile *tile, const Play *play, const Tally *tally, Portraits *portraits) {
    const Selection *selection = &play->selection;
    if (!tile->widget.tip || tile->widget.index != tally->type) {
        GuiFact note = {NULL, tr("Click to select only these, or Shift-click to leave them out."),
                        GUI_TONE_MUTED};
        tip_type(&tile->widget, play->known->rules, tally->type, &note);
    }
    tile->widget.index = tally->type;
    tile->image = portraits_get(portraits, play->known, tally->type, tally->player);
    tile->count = tally->count;
    tile->level = tally->health;
    tile->level_tone = tone_of_health(tally->health);
    tile->chosen = selection->narrowed && selection->subgroup == tally->type;
    tile->dimmed = selection->narrowed && !tile->chosen;
}

static void show_several(SelectionPanel *panel, const Play *play, Portraits *portraits) {
    const Selection *selection = &play->selection;
    uint32_t count = selection->things.count;
    if (selection->narrowed) {
        gui_label_print(panel->count, tr("Orders go to: %s"),
                        tr(rules_type(play->known->rules, selection->subgroup)->title));
    } else {
        gui_label_print(panel->count, tr_count("%u selected", "%u selected", count), count);
    }
    gui_label_set_tone(panel->count, selection->narrowed ? GUI_TONE_ACCENT : GUI_TONE_TEXT);
    uint32_t shown = MIN(selection->tallies.count, MOST_TALLIES);
    float room = panel->panel->parent->layout.width - 2 * PADDING + GAP;
    for (uint32_t i = 0; i < MOST_TALLIES; i++) {
        GuiTile *tile = panel->tallies[i];
        tile->widget.hidden = i >= shown;
        if (i < shown) {
            tile->widget.layout.width = MIN(TALLY_SIDE, room / (float)shown - GAP);
            show_tally(tile, play, &selection->tallies.items[i], portraits);
        }
    }
}

void selection_panel_update(SelectionPanel *panel, const Play *play, Portraits *portraits) {
    const Thing *single = play_single(play);
    panel->panel->hidden = play->selection.things.count == 0;
    panel->panel->layout.x = single ? GUI_FILL : GUI_CENTRE;
    panel->single->hidden = !single;
    panel->several->hidden = single != NULL;
    if (single) {
        show_queue(panel, play, single, portraits);
        show_single(panel, play->known, single, portraits);
    } else {
        show_several(panel, play, portraits);
    }
}
