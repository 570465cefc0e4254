// The search that walkers use: an A* whose only places are the corners that its probes find.
//
// From each place it heads for the goal, by the guide's bearing. Where that line is blocked, a
// probe follows the obstacle's edge to the left and another to the right, each as far as the corner
// that hides the rest. The better corner is taken next, and the other waits in the open list. A
// place that leads to nothing new is marked as a dead end.
//
// The guide knows only the terrain, so a long wall of structures can mislead the probes. They give
// up rather than wander.
#pragma once

#include "shared/path/footing.h"
#include "shared/path/guide.h"

typedef struct Probing {
    const Footing *footing;
    Guide guide;
    Frontier frontier; // of spots
    int32_t waiting;   // the node that the guide has yet to reach, or NO_NODE
    int32_t best;      // the node that seems nearest to the goal
    Cost best_distance;
    Cost first_distance; // the guide's estimate of the whole way
    int32_t steps;       // spent on probing
    SpotArray lines;     // in pairs: those that it tried
    SpotArray dead_ends;
} Probing;

void probing_begin(Probing *probing, const Footing *footing, const Atlas *atlas, const Fix *fixes,
                   Spot start, Spot goal, int32_t *budget);
void probing_free(Probing *probing);

// Does one small piece of work. When it has succeeded, `best` is the goal.
Progress probing_advance(Probing *probing, int32_t *budget);
