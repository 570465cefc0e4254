// What a right click means.
#pragma once

#include "client/play/selection.h"

typedef struct Click {
    Vec2 point;
    ThingId target; // or 0
    bool queue;
} Click;

// The natural order for one selected thing. False if it has none.
bool intent_order(const Snapshot *known, const Selection *selection, const Thing *thing,
                  Click click, Order *out);

// Replaces the contents of `out` with one command for each different order.
void intent_commands(const Snapshot *known, const Selection *selection, Click click,
                     CommandList *out);
