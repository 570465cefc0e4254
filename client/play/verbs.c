#include "client/play/verbs.h"

const VerbDef VERBS[VERB_COUNT] = {
    [VERB_NATURAL] = {HOTKEY_NONE, ORDER_MOVE, .sweep = SWEEP_LINE},
    [VERB_FIGHT] = {HOTKEY_NONE, ORDER_ATTACK_MOVE, .sweep = SWEEP_LINE},
    [VERB_BUILD] = {HOTKEY_NONE, ORDER_BUILD, .sweep = SWEEP_LINE},
    [VERB_ATTACK] = {HOTKEY_ATTACK, ORDER_ATTACK_MOVE, SWEEP_CIRCLE,
                     .tip = TR_LATER("Click an enemy, or a place to fight your way to. Drag a "
                                     "circle to clear it, or right-drag to advance in a line."),
                     .prompt = TR_LATER("Click a place or an enemy, or drag a circle")},
    [VERB_STOP] = {HOTKEY_STOP, ORDER_STOP, .tip = TR_LATER("Drops every order.")},
    [VERB_GUARD] = {HOTKEY_GUARD, ORDER_GUARD,
                    .tip = TR_LATER("Stays with a friend, and helps it."),
                    .prompt = TR_LATER("Click a friend to guard")},
    [VERB_PATROL] = {HOTKEY_PATROL, ORDER_PATROL, SWEEP_LINE,
                     .tip = TR_LATER("Goes there and back for ever, fighting on the way. Shift "
                                     "adds more points."),
                     .prompt = TR_LATER("Click where to patrol")},
    [VERB_RECLAIM] = {HOTKEY_RECLAIM, ORDER_RECLAIM, SWEEP_CIRCLE,
                      .tip = TR_LATER("Turns a wreck into money. Drag a circle to take all in it."),
                      .prompt = TR_LATER("Click a wreck, or drag a circle")},
    [VERB_REPAIR] = {HOTKEY_REPAIR, ORDER_REPAIR, SWEEP_CIRCLE,
                     .tip = TR_LATER("Mends a friend. Drag a circle to mend all in it."),
                     .prompt = TR_LATER("Click a damaged friend, or drag a circle")},
    [VERB_ASSIST] = {HOTKEY_ASSIST, ORDER_ASSIST,
                     .tip = TR_LATER("Speeds up a site, a factory or another builder."),
                     .prompt = TR_LATER("Click a site, a factory or a builder")},
    [VERB_MOVE] = {HOTKEY_MOVE, ORDER_MOVE, SWEEP_LINE,
                   .tip = TR_LATER("Goes there, whoever is in the way. Drag to form a line. A "
                                   "factory sends its new units there."),
                   .prompt = TR_LATER("Click a place, or drag a line")},
    [VERB_ATTACK_GROUND] = {HOTKEY_ATTACK_GROUND, ORDER_ATTACK_GROUND,
                            .tip = TR_LATER("Keeps firing at a place, even under the fog."),
                            .prompt = TR_LATER("Click the ground to fire at")},
    [VERB_STANCE] = {HOTKEY_STANCE, ORDER_STANCE,
                     .tip = TR_LATER("How far a unit with no orders goes after enemies. Defend: a "
                                     "little, and back. Hold: not a step. Chase: all the way.")},
    [VERB_HOLD_FIRE] = {HOTKEY_HOLD_FIRE, ORDER_HOLD_FIRE, .flag = THING_HOLDS_FIRE,
                        .tip = TR_LATER("Fires only when it is ordered to.")},
    [VERB_RETREAT] = {HOTKEY_RETREAT, ORDER_RETREAT, .flag = THING_RETREATS,
                      .tip = TR_LATER("Falls back toward allies when it is badly hurt.")},
    [VERB_REPEAT] = {HOTKEY_REPEAT, ORDER_REPEAT, .flag = THING_REPEATS,
                     .tip = TR_LATER("What is produced goes back to the end of the queue.")},
    [VERB_SELF_DESTRUCT] = {HOTKEY_SELF_DESTRUCT, ORDER_SELF_DESTRUCT, .flag = THING_DOOMED,
                            .tip = TR_LATER("After 3 seconds. Use it again to call it off.")},
};

// A factory has settings too, which it hands on to what it produces.
bool verb_suits(Verb verb, const Rules *rules, const ThingType *type) {
    const Weapon *weapon = rules_weapon_of(rules, type);
    switch (verb) {
    case VERB_ATTACK:
        return weapon || !type->structure;
    case VERB_FIGHT:
    case VERB_GUARD:
    case VERB_PATROL:
        return !type->structure;
    case VERB_BUILD:
    case VERB_RECLAIM:
    case VERB_REPAIR:
    case VERB_ASSIST:
        return type_is_builder(type);
    case VERB_MOVE:
    case VERB_RETREAT:
        return !type->structure || type_is_factory(type);
    case VERB_ATTACK_GROUND:
        return weapon && weapon_reaches(weapon, false);
    case VERB_STANCE:
        return type_is_soldier(type) || type_is_factory(type);
    case VERB_HOLD_FIRE:
        return weapon || type_is_factory(type);
    case VERB_REPEAT:
        return type_is_factory(type);
    default:
        return true;
    }
}
