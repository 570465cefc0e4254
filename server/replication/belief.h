// What a client is taken to believe about one thing, and how badly it needs to hear better.
#pragma once

#include "net/records.h"
#include "server/replication/flow.h"

enum {
    URGENCY_LEVELS = 48
};

// The last time that a part of a thing was sent.
typedef struct Telling {
    uint32_t pending; // the snapshot's sequence, until its fate is known
    bool lost;
    uint8_t age; // in updates, up to a limit
} Telling;

typedef struct Belief {
    ThingId id; // 0 for none
    TypeId type;
    PlayerId player;
    uint8_t waited;  // updates for which it was due, but others came first
    uint32_t serial; // of the message that added it
    uint64_t orders_hash;
    Motion motion;
    Motion fallback; // what it believes if that motion was lost
    Health health;
    Telling motion_told, health_told;
} Belief;

// What the judgement of every thing in one update shares.
typedef struct Scrutiny {
    const Flow *flow;
    Tick tick;
    Vec2 extent;
    CellRect camera;
    bool exact;
} Scrutiny;

typedef struct Need {
    uint32_t thing;  // its place in the observation
    uint8_t urgency; // 0 when nothing is due; below URGENCY_LEVELS
    bool motion, health, exact;
} Need;

Belief belief_of(const Thing *thing, Tick tick, uint32_t serial);
// Call it once in each update.
Need belief_review(Belief *belief, const Thing *thing, const Scrutiny *scrutiny);
// `pending` is the snapshot's sequence, or 0 if it cannot be lost.
void belief_tell(Belief *belief, const ThingRecord *record, uint32_t pending);

bool camera_shows(CellRect camera, Vec2 point);
