#include "client/hud/tips.h"

#include "client/translate.h"
#include "shared/base/text.h"

// Their values are their own.
typedef ARRAY(GuiFact) FactArray;

static void add(FactArray *facts, const char *label, GuiTone tone, char *value) {
    if (value) {
        array_push(facts, (GuiFact){label, value, tone});
    }
}

static bool beats(const ThingType *winner, TypeId loser) {
    for (uint32_t i = 0; i < winner->beats.count; i++) {
        if (winner->beats.items[i] == loser) {
            return true;
        }
    }
    return false;
}

// NULL if there are none.
static char *list_matches(const Rules *rules, TypeId type, bool won) {
    char *list = NULL;
    for (TypeId other = 0; other < rules->types.count; other++) {
        if (beats(rules_type(rules, won ? type : other), won ? other : type)) {
            const char *title = tr(rules_type(rules, other)->title);
            char *longer = list ? text_format("%s, %s", list, title) : text_duplicate(title);
            free(list);
            list = longer;
        }
    }
    return list;
}

static char *in_metres(Fixed length) {
    return length > 0 ? text_format(tr("%.0f m"), fixed_to_metres(length)) : NULL;
}

static void add_weapon(FactArray *facts, const Weapon *weapon) {
    static const char *const TARGETS[] = {[TARGETS_GROUND] = TR_LATER("Ground"),
                                          [TARGETS_AIR] = TR_LATER("Air"),
                                          [TARGETS_BOTH] = TR_LATER("Ground and air")};
    double rate = weapon->damage / tick_to_seconds(weapon->reload);
    add(facts, tr("Damage"), GUI_TONE_TEXT,
        weapon->splash > 0 ? text_format(tr("%.0f a second, with splash"), rate)
                           : text_format(tr("%.0f a second"), rate));
    add(facts, tr("Range"), GUI_TONE_TEXT,
        weapon->min_range > 0
            ? text_format(tr("%.0f to %.0f m"), fixed_to_metres(weapon->min_range),
                          fixed_to_metres(weapon->range))
            : in_metres(weapon->range));
    add(facts, tr("Targets"), GUI_TONE_TEXT, text_duplicate(tr(TARGETS[weapon->targets])));
}

static void add_figures(FactArray *facts, const Rules *rules, const ThingType *type) {
    add(facts, tr("Cost"), GUI_TONE_ACCENT,
        text_format(tr("%d, over %.0f s"), type->cost, tick_to_seconds(type->build_time)));
    add(facts, tr("Health"), GUI_TONE_TEXT, text_format("%d", type->hit_points));
    if (rules_weapon_of(rules, type)) {
        add_weapon(facts, rules_weapon_of(rules, type));
    }
    if (type->speed > 0) {
        add(facts, tr("Speed"), GUI_TONE_TEXT,
            text_format(tr("%.1f m/s"), fixed_to_metres(type->speed) * TICKS_PER_SECOND));
    }
    add(facts, tr("Sight"), GUI_TONE_TEXT, in_metres(type->sight));
    add(facts, tr("Radar"), GUI_TONE_TEXT, in_metres(type->radar));
    if (type->income > 0) {
        add(facts, tr("Income"), GUI_TONE_GOOD,
            text_format(tr("%.1f a second"), type->income / tick_to_seconds(INCOME_PERIOD)));
    }
}

void tip_type(GuiWidget *widget, const Rules *rules, TypeId type, const GuiFact *note) {
    const ThingType *def = rules_type(rules, type);
    FactArray facts = {0};
    add_figures(&facts, rules, def);
    add(&facts, tr("Beats"), GUI_TONE_GOOD, list_matches(rules, type, true));
    add(&facts, tr("Loses to"), GUI_TONE_BAD, list_matches(rules, type, false));
    if (note) {
        add(&facts, note->label, note->tone, text_duplicate(note->value));
    }
    gui_widget_set_tip(widget, tr(def->title), tr(def->description));
    gui_widget_set_facts(widget, facts.items, facts.count);
    while (facts.count > 0) {
        free((char *)array_pop(&facts).value);
    }
    array_free(&facts);
}
