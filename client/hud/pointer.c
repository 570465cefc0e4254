#include "client/hud/pointer.h"

#include <stdio.h>

#include "client/translate.h"
#include "shared/base/text.h"

static uint32_t count_sites(const Play *play) {
    const Sounding *glance = &play->glance;
    uint32_t count = 0;
    for (uint32_t i = 0; i < glance->row.count; i++) {
        count += glance->row.refusals[i] == REFUSAL_NONE;
    }
    return count;
}

// The answer about a new tool takes a frame to come.
static bool knows_site(const Play *play) {
    return play->glance.probe.placing == play_placing(play);
}

const char *pointer_cursor(const Play *play) {
    if (play->drag == DRAG_PAN || play->drag == DRAG_TURN) {
        return "pan";
    }
    if (!play->pointing || play->drag == DRAG_BOX) {
        return "pointer";
    }
    if (play_placing(play) != TYPE_NONE) {
        return knows_site(play) && count_sites(play) == 0 ? "refused" : "build";
    }
    Order order;
    if (!intent_preview(play->known, &play->selection, play_pending_click(play), &order)) {
        return play->tool.held ? "refused" : play->hovered ? "select" : "pointer";
    }
    // Over a friend, the left button is the likelier one.
    bool plain = !play->tool.held && play->drag == DRAG_NONE && order.kind == ORDER_MOVE;
    return plain && play->hovered ? "select" : order_kind_name(order.kind);
}

static Words copied(const char *text) {
    Words words;
    text_copy(words.text, sizeof words.text, text);
    return words;
}

static Words placing_words(const Play *play, GuiTone *tone) {
    Words words = {0};
    uint32_t count = knows_site(play) ? count_sites(play) : 1;
    if (count == 0) {
        *tone = GUI_TONE_BAD;
        words = copied(wording_refusal(play->glance.refusal));
    } else if (count > 1) {
        const ThingType *type = rules_type(play->known->rules, play_placing(play));
        *tone = GUI_TONE_ACCENT;
        snprintf(words.text, sizeof words.text, "%u × %d = %lld", count, type->cost,
                 (long long)count * type->cost);
    }
    return words;
}

static Words name_of(const Snapshot *known, const Thing *thing) {
    Words words = copied(tr(snapshot_type(known, thing)->title));
    if (thing->flags & THING_BLIP) {
        words = copied(tr("Radar contact"));
    } else if (thing->flags & THING_WRECK) {
        snprintf(words.text, sizeof words.text, tr("Wreck, worth %d"), thing->hit_points);
    }
    return words;
}

Words pointer_words(const Play *play, GuiTone *tone) {
    *tone = GUI_TONE_TEXT;
    if (play_placing(play) != TYPE_NONE) {
        return placing_words(play, tone);
    }
    if (play->drag != DRAG_NONE) {
        return (Words){0};
    }
    const Thing *hovered = observation_find(&play->known->observation, play->hovered);
    Order order = {.kind = ORDER_STOP};
    intent_preview(play->known, &play->selection, play_pending_click(play), &order);
    if (play->tool.held && !order.target) {
        return copied(tr(VERBS[play->tool.verb].prompt));
    }
    // The right clicks that a newcomer would not think of.
    if (!play->tool.held && (order.kind == ORDER_BUILD || order.kind == ORDER_ASSIST)) {
        return copied(order.kind == ORDER_BUILD ? tr("Right-click to build on this deposit")
                                                : tr("Right-click to help"));
    }
    return hovered && !selection_has(&play->selection, hovered->id) ? name_of(play->known, hovered)
                                                                    : (Words){0};
}
