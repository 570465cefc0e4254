// What a client works out for itself from its view: the fog, the routes that its units will take,
// and what lies under the pointer. It uses the simulation's own action queue, spatial index and
// path finder, a bounded amount in each step. For the worker thread.
#pragma once

#include "client/session/charter.h"
#include "client/session/snapshot.h"

typedef struct Outlook Outlook;

// A question about a place.
typedef struct Probe {
    Vec2 point;
    Fixed radius;
    TypeId placing; // or TYPE_NONE
    bool dragged;   // a row of those, which ends at the point
    Vec2 start;
} Probe;

enum {
    MAX_FOUND = 64,
    MAX_WATCHED = 12
};

// The answer to one.
typedef struct Sounding {
    Probe probe;
    uint32_t count;
    ThingId near[MAX_FOUND]; // the nearest of those that reach into the circle
    Vec2 site;               // where that type would stand
    Refusal refusal;         // and why it may not
    Row row;                 // all that would be placed; the site is the last
    Prospect prospect;
} Sounding;

// The things whose routes are wanted.
typedef struct Watch {
    uint32_t count;
    ThingId things[MAX_WATCHED];
    bool debugging;
} Watch;

// The view must outlive it.
Outlook *outlook_create(View *view);
void outlook_destroy(Outlook *outlook);

void outlook_watch(Outlook *outlook, const Watch *watch);
Sounding outlook_probe(Outlook *outlook, Probe probe);

// Call it TICKS_PER_SECOND times a second, paused or not. True if it has new routes to show.
bool outlook_step(Outlook *outlook);
// Brings the fog up to date now.
void outlook_look(Outlook *outlook);
// Fills in the fog, the routes, the chart and the edges.
void outlook_report(Outlook *outlook, Snapshot *out);
