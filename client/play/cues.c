#include "client/play/cues.h"

#include <string.h>

#include "client/translate.h"
#include "client/wording.h"
#include "shared/base/text.h"

enum {
    SAME_PLACE = 12 * METRE,
    SAME_FIGHT = 60 * METRE,
    FRESH = 10 * TICKS_PER_SECOND // older news is history, as at the end of a flat-out run
};

static const double ATTACK_GAP = 4;
static const double SAME_FIGHT_GAP = 15;
static const double SHORTAGE_GAP = 30;
static const double VISIT_GAP = 2;

void cues_free(Cues *cues) {
    cues_clear(cues);
    array_free(&cues->fresh);
}

void cues_clear(Cues *cues) {
    while (cues->fresh.count > 0) {
        free((char *)array_pop(&cues->fresh).alert.text);
    }
}

// It replaces one at the same place, so that a long siege does not push out all the rest.
static void light_beacon(Cues *cues, Beacon beacon) {
    uint32_t dropped = 0;
    while (dropped + 1 < BEACON_COUNT && cues->beacons[dropped].lit &&
           !vec2_within(cues->beacons[dropped].at, beacon.at, SAME_PLACE)) {
        dropped++;
    }
    memmove(cues->beacons + 1, cues->beacons, dropped * sizeof(Beacon));
    cues->beacons[0] = beacon;
    cues->visited = 0;
}

void cues_alert(Cues *cues, Alert alert, double now) {
    alert.text = alert.text ? text_duplicate(alert.text) : NULL;
    array_push(&cues->fresh, (Cue){CUE_ALERT, TYPE_NONE, .alert = alert});
    if (alert.placed) {
        light_beacon(cues, (Beacon){true, alert.at, now, alert.kind});
    }
}

const Beacon *cues_visit(Cues *cues, double now) {
    if (now > cues->visited_at + VISIT_GAP || cues->visited == BEACON_COUNT ||
        !cues->beacons[cues->visited].lit) {
        cues->visited = 0;
    }
    cues->visited_at = now;
    return cues->beacons[0].lit ? &cues->beacons[cues->visited++] : NULL;
}

// Takes the text. `at` may be NULL.
static void tell(Cues *cues, AlertKind kind, char *text, const Vec2 *at, double now) {
    cues_alert(cues, (Alert){kind, text, at != NULL, at ? *at : (Vec2){0}}, now);
    free(text);
}

static void hear_attack(Cues *cues, const Event *event, const char *title, double now) {
    bool same_fight = vec2_within(cues->attack.at, event->position, SAME_FIGHT);
    if (!cues->attack.lit || now > cues->attack.time + (same_fight ? SAME_FIGHT_GAP : ATTACK_GAP)) {
        cues->attack = (Beacon){true, event->position, now, ALERT_ATTACK};
        tell(cues, ALERT_ATTACK, text_format(tr("%s under attack"), title), &event->position, now);
    }
}

static void hear_own(Cues *cues, const Rules *rules, const Event *event, double now) {
    const ThingType *type = rules_type(rules, event->type);
    if (event->kind == EVENT_REFUSED) {
        tell(cues, ALERT_REFUSAL, text_duplicate(wording_refusal(event->refusal)), NULL, now);
    } else if (event->kind == EVENT_NO_MONEY && now >= cues->next_shortage) {
        cues->next_shortage = now + SHORTAGE_GAP;
        tell(cues, ALERT_SHORTAGE, text_duplicate(tr("Out of money: all work slows down")), NULL,
             now);
    } else if (event->type == TYPE_NONE || type->barrier) {
        return;
    } else if (event->kind == EVENT_FINISHED) {
        tell(cues, ALERT_READY, text_format(tr("%s ready"), tr(type->title)), NULL, now);
    } else if (event->kind == EVENT_DESTROYED && (type->structure || type->builds.count > 0)) {
        tell(cues, ALERT_LOSS, text_format(tr("%s lost"), tr(type->title)), &event->position, now);
    } else if (event->kind == EVENT_ATTACKED) {
        hear_attack(cues, event, tr(type->title), now);
    }
}

void cues_hear(Cues *cues, const Snapshot *known, double now) {
    for (uint32_t i = 0; i < known->news.events.count; i++) {
        const Event *event = &known->news.events.items[i];
        if (event->player == PLAYER_NONE || event->tick + FRESH < known->observation.tick) {
            continue;
        }
        if (event->kind == EVENT_DEFEATED) {
            Words name = wording_seat(&known->lobby.seats[event->player]);
            tell(cues, ALERT_WARNING, text_format(tr("%s is defeated"), name.text), NULL, now);
        } else if (event->player == known->player) {
            hear_own(cues, known->rules, event, now);
        }
    }
    for (uint32_t i = 0; i < known->chat.count; i++) {
        const ChatLine *line = &known->chat.items[i];
        if (line->kind == CHAT_PINGED && line->player != PLAYER_NONE) {
            char *text = line->player == known->player ? NULL : wording_chat(line);
            tell(cues, ALERT_PING, text, &line->point, now);
        }
    }
}
