// What each team can see of the world at one tick, for a replay. Its ids are a spectator's.
#pragma once

#include "shared/view/observation.h"

// A bit for each team, other than the thing's own.
typedef struct Exposure {
    uint16_t seen, on_radar;
} Exposure;

// A structure or a wreck under a team's fog, as it was last seen. It may be gone.
typedef struct Recollection {
    TeamId team;
    uint32_t place; // the handle_index of that team's own id for it
    Thing thing;
} Recollection;

// A zeroed one is empty, and can be filled again.
typedef struct Witness {
    ARRAY(Exposure) exposures;         // by handle_index
    ARRAY(Recollection) recollections; // in order of team, and then of place
} Witness;
