// What the player can tell things to do. One verb may stand for several kinds of order: to attack
// is to go for an enemy, to fight a way to a place, or to clear a circle.
#pragma once

#include "client/keys.h"
#include "shared/view/observation.h"

typedef enum Verb {
    VERB_NATURAL, // whatever suits the thing and the place: the right click
    VERB_FIGHT,   // an attack-move, whatever is under the pointer
    VERB_BUILD,
    // These have buttons, in this order.
    VERB_ATTACK,
    VERB_STOP,
    VERB_GUARD,
    VERB_PATROL,
    VERB_RECLAIM,
    VERB_REPAIR,
    VERB_ASSIST,
    VERB_MOVE,
    VERB_ATTACK_GROUND,
    VERB_STANCE,
    VERB_HOLD_FIRE,
    VERB_RETREAT,
    VERB_REPEAT,
    VERB_SELF_DESTRUCT,
    VERB_COUNT,
    VERB_FIRST_BUTTON = VERB_ATTACK,
} Verb;

// What dragging draws.
typedef enum Sweep {
    SWEEP_NONE,
    SWEEP_LINE,
    SWEEP_CIRCLE
} Sweep;

typedef struct VerbDef {
    Hotkey hotkey;   // whose name and title it shares
    OrderKind order; // the plainest that it gives
    Sweep sweep;
    uint16_t flag;      // of a thing, which it switches on and off
    const char *tip;    // not yet translated
    const char *prompt; // likewise; NULL if it needs no click
} VerbDef;

extern const VerbDef VERBS[VERB_COUNT];

bool verb_suits(Verb verb, const Rules *rules, const ThingType *type);

static inline bool type_is_builder(const ThingType *type) {
    return !type->structure && type->builds.count > 0;
}

static inline bool type_is_factory(const ThingType *type) {
    return type->structure && type->builds.count > 0;
}

static inline bool type_is_soldier(const ThingType *type) {
    return !type->structure && type->weapon != WEAPON_NONE;
}
