// The probes' heuristic: roughly how far a goal is over the bare terrain, and which way. It is an
// A* over the atlas from the goal back towards the walker, taken further only when a probe needs
// it.
#pragma once

#include "shared/path/landmarks.h"

typedef struct Guide {
    const Atlas *atlas;
    const Fix *fixes;  // may be NULL
    Spot goal, target; // the open list is in order for getting to the target
    const Room *goal_room, *target_room;
    Fix target_fix;
    Frontier frontier; // of gates
} Guide;

typedef struct Bearing {
    Cost distance;
    Spot near, far; // two places on the way; either may be the goal
} Bearing;

void guide_begin(Guide *guide, const Atlas *atlas, const Fix *fixes, Spot goal, int32_t *budget);
void guide_free(Guide *guide);

// False if the guide has not got as far as that spot yet.
bool guide_bearing(const Guide *guide, Spot spot, Bearing *out, int32_t *budget);

// Works towards a spot for a short while. False if there is nowhere left to go.
bool guide_extend(Guide *guide, Spot spot, int32_t *budget);
