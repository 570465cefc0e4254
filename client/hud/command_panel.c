#include "client/hud/command_panel.h"

#include <stdio.h>

#include "client/hud/hot_tile.h"
#include "client/hud/signals.h"
#include "client/hud/tips.h"
#include "client/play/orders.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/box.h"
#include "shared/base/text.h"
#include "shared/content/rules_xml.h"

_Static_assert((int)MOST_PRODUCTS >= RULES_MAX_BUILDS, "all that a type can make has a tile");

enum {
    GAP = 4,
    PADDING = 8,
    PRODUCT_WIDTH = (COMMAND_PANEL_WIDTH - 2 * PADDING + GAP) / PRODUCT_COLUMNS - GAP,
    PRODUCT_HEIGHT = 76,
    VERB_COLUMNS = 7,
    VERB_HEIGHT = 42,
};

static const struct {
    const char *icon, *title;
} STANCES[STANCE_COUNT] = {
    [STANCE_DEFEND] = {"stance", TR_LATER("Stance: defend")},
    [STANCE_HOLD] = {"stance_hold", TR_LATER("Stance: hold position")},
    [STANCE_CHASE] = {"stance_chase", TR_LATER("Stance: chase")},
};

static void build_products(CommandPanel *panel) {
    panel->products = gui_box(panel->panel, (GuiLayout){.gap = GAP});
    panel->caption = gui_label(panel->products, GUI_TYPE_CAPTION, GUI_TONE_MUTED, "");
    for (int i = 0; i < MOST_PRODUCTS; i++) {
        GuiWidget **row = &panel->rows[i / PRODUCT_COLUMNS];
        *row = *row ? *row : gui_box(panel->products, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
        GuiLayout layout = {.width = PRODUCT_WIDTH, .height = PRODUCT_HEIGHT};
        panel->tiles[i] = gui_tile(*row, layout, HUD_PRODUCT, i);
    }
}

static void build_verbs(CommandPanel *panel) {
    GuiWidget *grid = gui_box(panel->panel, (GuiLayout){.gap = GAP});
    GuiWidget *row = NULL;
    for (Verb verb = VERB_FIRST_BUTTON; verb < VERB_COUNT; verb++) {
        if ((verb - VERB_FIRST_BUTTON) % VERB_COLUMNS == 0) {
            row = gui_box(grid, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
        }
        HotTileDef def = {VERBS[verb].hotkey, tr(VERBS[verb].tip),
                          .layout = {.height = VERB_HEIGHT, .grow = 1}};
        panel->verbs[verb] = hot_tile(row, panel->signs, &def);
    }
    panel->verbs[VERB_SELF_DESTRUCT]->lit_tone = GUI_TONE_BAD;
}

void command_panel_build(CommandPanel *panel, GuiWidget *parent, Signs *signs) {
    panel->signs = signs;
    panel->panel = gui_panel(parent, (GuiLayout){.width = COMMAND_PANEL_WIDTH,
                                                 .x = GUI_END,
                                                 .y = GUI_END,
                                                 .padding = PADDING,
                                                 .gap = 10});
    build_products(panel);
    build_verbs(panel);
}

static void describe(GuiTile *tile, const Snapshot *known, TypeId product, const ThingType *lack) {
    const Rules *rules = known->rules;
    GuiFact note = {NULL,
                    rules_type(rules, product)->structure
                        ? tr("Drag for a row. Hold Shift to place more.")
                        : tr("Shift queues five. A right click cancels."),
                    GUI_TONE_MUTED};
    if (type_set_has(&known->bulletin.locked, product)) {
        note = (GuiFact){NULL, wording_refusal(REFUSAL_FORBIDDEN), GUI_TONE_BAD};
    } else if (lack) {
        note = (GuiFact){tr("Build first"), tr(lack->title), GUI_TONE_BAD};
    }
    tip_type(&tile->widget, rules, product, &note);
}

// How many the selected factories have queued, and how far along the furthest is.
static void show_production(GuiTile *tile, const Play *play, TypeId product) {
    const Observation *observation = &play->known->observation;
    for (uint32_t i = 0; i < play->selection.things.count; i++) {
        const Thing *thing = observation_find(observation, play->selection.things.items[i]);
        const Order *orders = observation_orders(observation, thing);
        for (uint32_t k = 0; k < thing->order_count; k++) {
            if (orders[k].kind == ORDER_PRODUCE && orders[k].type == product) {
                bool begun = k == 0 && thing->flags & THING_FINISHED;
                tile->count += MAX(orders[k].count, 1);
                tile->level = MAX(tile->level, begun ? (float)thing->progress / PROGRESS_DONE : 0);
            }
        }
    }
}

static void show_product(CommandPanel *panel, uint32_t index, const Play *play, bool fresh) {
    const Snapshot *known = play->known;
    GuiTile *tile = panel->tiles[index];
    TypeId product = panel->maker->builds.items[index];
    const ThingType *type = rules_type(known->rules, product);
    const ThingType *lack = census_lack(&play->census, known->rules, product);
    bool locked = lack || type_set_has(&known->bulletin.locked, product);
    if (fresh || tile->dimmed != locked) {
        tile->widget.name = type->name;
        tile->dimmed = locked;
        tile->icon = locked ? signs_icon(panel->signs, "locked") : (GuiImage){0};
        text_copy(tile->title, sizeof tile->title, tr(type->title));
        snprintf(tile->caption, sizeof tile->caption, "%d", type->cost);
        describe(tile, known, product, lack);
    }
    bool affordable = known->observation.standing.accounts[known->player].money >= type->cost;
    tile->caption_tone = affordable && !locked ? GUI_TONE_ACCENT : GUI_TONE_MUTED;
    tile->chosen = play_placing(play) == product;
    tile->count = 0;
    tile->level = 0;
    tile->level_tone = GUI_TONE_ACCENT;
    if (panel->maker->structure) {
        show_production(tile, play, product);
    }
}

static void show_products(CommandPanel *panel, const ThingType *maker, const Play *play,
                          Portraits *portraits) {
    bool fresh = maker != panel->maker;
    panel->maker = maker;
    gui_label_set(panel->caption, maker->structure ? tr("Produce") : tr("Build"));
    for (uint32_t i = 0; i < MOST_PRODUCTS; i++) {
        panel->tiles[i]->widget.hidden = i >= maker->builds.count;
        if (i % PRODUCT_COLUMNS == 0) {
            panel->rows[i / PRODUCT_COLUMNS]->hidden = i >= maker->builds.count;
        }
        if (i < maker->builds.count) {
            panel->tiles[i]->image =
                portraits_get(portraits, play->known, maker->builds.items[i], play->known->player);
            show_product(panel, i, play, fresh);
        }
    }
}

static void show_verb(CommandPanel *panel, const Play *play, Verb verb) {
    GuiTile *tile = panel->verbs[verb];
    tile->dimmed = selection_count(&play->selection, play->known, verb) == 0;
    tile->chosen = play->tool.held && play->tool.verb == verb;
    uint16_t setting = tile->dimmed ? 0 : orders_setting(play, verb);
    tile->lit = setting != 0;
    if (verb == VERB_MOVE) {
        bool rallies = !tile->dimmed && !selection_count(&play->selection, play->known, VERB_FIGHT);
        tile->icon = signs_icon(panel->signs, rallies ? "rally" : "move");
    } else if (verb == VERB_STANCE) {
        tile->icon = signs_icon(panel->signs, STANCES[setting].icon);
        gui_widget_set_tip(&tile->widget, tr(STANCES[setting].title), tr(VERBS[verb].tip));
    }
}

void command_panel_update(CommandPanel *panel, const Play *play, Portraits *portraits) {
    const ThingType *maker = selection_maker(&play->selection, play->known->rules);
    panel->panel->hidden = !play->selection.commandable;
    panel->products->hidden = !maker;
    if (maker) {
        show_products(panel, maker, play, portraits);
    }
    for (Verb verb = VERB_FIRST_BUTTON; verb < VERB_COUNT; verb++) {
        show_verb(panel, play, verb);
    }
}
