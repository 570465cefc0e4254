// Pulls a way tight, like a string, so that it bends only at the corners of obstacles.
#pragma once

#include "shared/path/footing.h"

// The way is `tight` followed by `loose` backwards, and can be walked at every stage.
typedef struct Tightening {
    const Footing *footing;
    SpotArray tight, loose;
    SpotArray corners, hull; // working space
} Tightening;

// `way_back` leads from the goal to the start.
void tightening_begin(Tightening *tightening, const Footing *footing, const SpotArray *way_back);
void tightening_free(Tightening *tightening);

// Does one small piece of work. False once the whole way is in `tight`.
bool tightening_advance(Tightening *tightening, int32_t *budget);

// The diagonal step from a point of `tight` to the corner that it bends round, or no step.
Spot tightening_holder(const Tightening *tightening, uint32_t index);
