// What the player has, and what is in the air, counted once for each snapshot.
#pragma once

#include "client/session/snapshot.h"

// A zeroed one is ready.
typedef struct Census {
    IndexArray finished; // by type
    uint32_t soldiers, idle_builders;
    IndexArray flyers; // anybody's, by place in the observation
} Census;

void census_take(Census *census, const Snapshot *known);
void census_free(Census *census);

// The structure that the player lacks for making that type, or NULL.
const ThingType *census_lack(const Census *census, const Rules *rules, TypeId type);

// The player's own unit or structure, which a wreck is not.
static inline bool thing_is_own(const Snapshot *known, const Thing *thing) {
    return thing->player == known->player && !thing_is_trace(thing);
}

bool thing_is_idle_builder(const Snapshot *known, const Thing *thing);
