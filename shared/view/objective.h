// What a match is played for. Everybody knows this.
//
// A player is out when they have nothing left that is finished, walls aside, or when their subject
// is destroyed. A team has lost when all its players are out, and the last team left has won.
#pragma once

#include "shared/base/tick.h"
#include "shared/view/ids.h"

// The numbers go over the wire: add new kinds at the end.
typedef enum ObjectiveKind {
    OBJECTIVE_CONQUEST,      // nobody has a subject
    OBJECTIVE_ASSASSINATION, // everybody has one
    OBJECTIVE_HOLD_OUT,      // the defenders have, and they win when the time is up
    OBJECTIVE_SCRIPT,        // a scenario is the only judge; it cannot be chosen
    OBJECTIVE_COUNT,
} ObjectiveKind;

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
    OBJECTIVE_MAX_MINUTES = 240,
    HOLD_OUT_MINUTES = 15, // unless another time is chosen
};

// A zeroed one is conquest.
typedef struct Objective {
    ObjectiveKind kind;
    Tick limit; // when the time is up, or 0 for never; but for a hold-out, that is a draw
} Objective;

typedef enum Outcome {
    OUTCOME_UNDER_WAY,
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_DRAWN,
    OUTCOME_COUNT,
} Outcome;

// As options and scripts spell them.
const char *objective_kind_name(ObjectiveKind kind);
// Of those that can be chosen.
bool objective_kind_from_name(const char *name, ObjectiveKind *out);

// Gives a hold-out its usual time, if it has none.
Objective objective_make(ObjectiveKind kind, Tick limit);
// The team that holds out, which is the lowest in the lineup; TEAM_NONE for other objectives.
TeamId objective_defenders(Objective objective, const Lineup *lineup);
