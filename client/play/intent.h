// What a click or a drag means to each of the selected things.
#pragma once

#include "client/play/selection.h"

typedef struct Click {
    Vec2 point;
    ThingId target; // or 0
    bool queue;
    Verb verb;
    bool dragged;
    Vec2 end; // of the drag
} Click;

// The same with the verb that a dragged right click comes to: begun on an enemy, a wreck or a
// damaged friend it is a circle of that work, and elsewhere a line.
Click intent_resolve(const Snapshot *known, const Selection *selection, Click click);

// The most telling of the orders that it would give, for the cursor. False if it would give none.
bool intent_preview(const Snapshot *known, const Selection *selection, Click click, Order *out);

// Replaces the contents of `out` with one command for each different order. Not for VERB_BUILD.
void intent_commands(const Snapshot *known, const Selection *selection, Click click,
                     CommandList *out);

// Of the circle that it draws, in metres.
uint16_t click_radius(Click click);
