// The search behind the probes, which finds a way whenever there is one. It is an A* over the gates
// of the ground as it is now, structures included, and floods each patch as it comes to it.
#pragma once

#include "shared/path/footing.h"
#include "shared/path/frontier.h"

typedef struct Complete {
    const Footing *footing;
    Spot goal;
    Frontier frontier; // of spots
    int32_t retraced;  // once the goal is reached, the node that `way_back` has got to
    SpotArray way_back;
} Complete;

void complete_begin(Complete *complete, const Footing *footing, Spot start, Spot goal);
void complete_free(Complete *complete);

// Does one small piece of work. When it has succeeded, `way_back` leads from the goal to the start.
Progress complete_advance(Complete *complete, int32_t *budget);
