#include "client/hud/hints.h"

#include "client/hud/signals.h"
#include "client/translate.h"
#include "gui/box.h"
#include "gui/button.h"
#include "shared/base/text.h"

enum {
    ENOUGH_EXTRACTORS = 2,
    ENOUGH_SOLDIERS = 3
};

typedef bool TypeTest(const Rules *rules, const ThingType *type);

static TypeId first_product(const Rules *rules, const ThingType *maker, TypeTest *test) {
    for (uint32_t i = 0; i < maker->builds.count; i++) {
        if (test(rules, rules_type(rules, maker->builds.items[i]))) {
            return maker->builds.items[i];
        }
    }
    return TYPE_NONE;
}

static bool is_extractor(const Rules *rules, const ThingType *type) {
    (void)rules;
    return type->on_deposit;
}

static bool is_soldier(const Rules *rules, const ThingType *type) {
    return !type->structure && rules_weapon_of(rules, type);
}

static bool is_factory(const Rules *rules, const ThingType *type) {
    return first_product(rules, type, is_soldier) != TYPE_NONE;
}

static bool find_types(Hints *hints, const Snapshot *known) {
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        const ThingType *type = snapshot_type(known, thing);
        hints->builder = thing->type;
        hints->extractor = first_product(known->rules, type, is_extractor);
        hints->factory = first_product(known->rules, type, is_factory);
        if (thing_is_own(known, thing) && hints->extractor != TYPE_NONE &&
            hints->factory != TYPE_NONE) {
            hints->soldier =
                first_product(known->rules, rules_type(known->rules, hints->factory), is_soldier);
            return known->map->deposits.count > 0;
        }
    }
    return false;
}

void hints_build(Hints *hints, GuiWidget *parent, const Snapshot *known) {
    hints->step = find_types(hints, known) ? HINT_EXTRACT : HINT_DONE;
    hints->panel = gui_panel(
        parent, (GuiLayout){.width = 300, .x = GUI_START, .y = GUI_START, .padding = 12, .gap = 2});
    GuiWidget *top = gui_box(hints->panel, (GuiLayout){.flow = GUI_ROW});
    hints->caption = gui_label(top, GUI_TYPE_CAPTION, GUI_TONE_MUTED, "");
    hints->caption->widget.layout.grow = 1;
    gui_button(top, &(GuiButtonDef){"close hints", "×", HUD_CLOSE_HINTS, .look = GUI_BUTTON_QUIET,
                                    .layout = {.width = 22, .height = 20}})
        ->widget.focusable = false;
    hints->title = gui_label(hints->panel, GUI_TYPE_STRONG, GUI_TONE_ACCENT, "");
    hints->text = gui_paragraph(hints->panel, GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
}

// A player who already has an army needs no more advice on getting one.
static HintStep step_reached(const Hints *hints, const Snapshot *known) {
    uint32_t extractors = 0;
    uint32_t soldiers = 0;
    bool factory = false;
    bool attacking = false;
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        if (thing_is_own(known, thing)) {
            const Order *order = observation_orders(&known->observation, thing);
            extractors += thing->type == hints->extractor;
            factory |= thing->type == hints->factory && thing->flags & THING_FINISHED;
            soldiers += is_soldier(known->rules, snapshot_type(known, thing));
            attacking |= order && order->kind == ORDER_ATTACK_MOVE;
        }
    }
    if (soldiers >= ENOUGH_SOLDIERS) {
        return attacking ? HINT_DONE : HINT_ATTACK;
    }
    return extractors < ENOUGH_EXTRACTORS ? HINT_EXTRACT : factory ? HINT_ARMY : HINT_FACTORY;
}

static KeyText key_for(const Play *play, TypeId maker, TypeId product) {
    const TypeIdArray *products = &rules_type(play->known->rules, maker)->builds;
    for (uint32_t i = 0; i < MIN(products->count, BUILD_KEY_COUNT); i++) {
        if (products->items[i] == product) {
            return bindings_label(play->keys, HOTKEY_BUILD_1 + i);
        }
    }
    return (KeyText){"…"};
}

static char *advice(const Hints *hints, const Play *play) {
    const Rules *rules = play->known->rules;
    const char *builder = tr(rules_type(rules, hints->builder)->title);
    const char *factory = tr(rules_type(rules, hints->factory)->title);
    switch (hints->step) {
    case HINT_EXTRACT:
        return text_format(tr("Click a %s, then right-click a golden deposit to build on it. "
                              "Hold Shift to queue a second. Each %s raises your income."),
                           builder, tr(rules_type(rules, hints->extractor)->title));
    case HINT_FACTORY:
        return text_format(tr("With a %s selected, press %s and click open ground to place a %s. "
                              "A right click on the site makes another builder help."),
                           builder, key_for(play, hints->builder, hints->factory).text, factory);
    case HINT_ARMY:
        return text_format(tr("Click the %s and press %s a few times to queue a %s. Right-click "
                              "the ground to say where they gather, and keep taking deposits."),
                           factory, key_for(play, hints->factory, hints->soldier).text,
                           tr(rules_type(rules, hints->soldier)->title));
    default:
        return text_format(tr("Drag a box round your army, press %s, and click where it should "
                              "fight. %s lists all the controls."),
                           bindings_label(play->keys, HOTKEY_ATTACK).text,
                           bindings_label(play->keys, HOTKEY_CONTROLS).text);
    }
}

void hints_update(Hints *hints, const Play *play) {
    static const char *const TITLES[HINT_DONE] = {
        TR_LATER("Take two deposits"), TR_LATER("Start production"), TR_LATER("Raise an army"),
        TR_LATER("Find the enemy")};
    if (hints->step != HINT_DONE) {
        HintStep reached = step_reached(hints, play->known);
        hints->step = MAX(hints->step, reached);
    }
    hints->panel->hidden = hints->step == HINT_DONE;
    if (!hints->panel->hidden) {
        gui_label_print(hints->caption, tr("First steps: %d of %d"), (int)hints->step + 1,
                        HINT_DONE);
        gui_label_set(hints->title, tr(TITLES[hints->step]));
        char *text = advice(hints, play);
        gui_label_set(hints->text, text);
        free(text);
    }
}
