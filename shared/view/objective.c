#include "shared/view/objective.h"

#include "shared/base/macros.h"
#include "shared/base/text.h"

const char *objective_kind_name(ObjectiveKind kind) {
    static const char *const names[OBJECTIVE_COUNT] = {"conquest", "assassination", "hold_out",
                                                       "script"};
    return names[kind];
}

bool objective_kind_from_name(const char *name, ObjectiveKind *out) {
    for (ObjectiveKind kind = 0; kind < OBJECTIVE_SCRIPT; kind++) {
        if (text_equal_folded(name, objective_kind_name(kind))) {
            *out = kind;
            return true;
        }
    }
    return false;
}

Objective objective_make(ObjectiveKind kind, Tick limit) {
    bool needs_time = kind == OBJECTIVE_HOLD_OUT && limit == 0;
    return (Objective){kind, needs_time ? HOLD_OUT_MINUTES * TICKS_PER_MINUTE : limit};
}

TeamId objective_defenders(Objective objective, const Lineup *lineup) {
    TeamId lowest = TEAM_NONE;
    for (PlayerId player = 0; player < lineup->player_count; player++) {
        lowest = MIN(lowest, lineup->teams[player]);
    }
    return objective.kind == OBJECTIVE_HOLD_OUT ? lowest : TEAM_NONE;
}
