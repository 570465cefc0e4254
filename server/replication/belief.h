// What a client is taken to believe about one thing, and how badly it needs to hear better.
#pragma once

#include "server/replication/flow.h"
#include "server/replication/focus.h"

enum {
    URGENCY_SETTLE = 1, // the least: an error that nobody could see
    URGENCY_LEVELS = 128,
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
    bool rooted;     // came exactly, and has never been seen to move
    bool streamed;   // its last motion went by the stream
    bool destroyed;  // and about to be removed
    uint8_t wary;    // counts down the updates since it last had its weapon trained
    uint32_t serial; // of the message that added it
    uint64_t orders_hash;
    Motion motion;
    Motion fallback;  // what it believes if that motion was lost
    Vec2 least, most; // bound the position in whichever motion the client has
    Health health;
    Telling motion_told, health_told;
} Belief;

// What the judgement of every thing in one update shares.
typedef struct Scrutiny {
    const Flow *flow;
    Focus focus;
    Tick tick;
    Vec2 extent;
    bool exact;
    bool paused; // the tick is that of the update before
} Scrutiny;

typedef struct Need {
    uint32_t thing; // its place in the observation
    // Each is 0 when that part is not due, and below URGENCY_LEVELS.
    uint8_t motion, health;
    Grain grain; // for its motion
} Need;

// Call it once in each update.
Need belief_review(Belief *belief, const Thing *thing, const Scrutiny *scrutiny);
// The motion that will stay right for longest, and the health.
ThingRecord belief_record(const Belief *belief, const Thing *thing, Tick tick, bool may_be_lost);
// `pending` is the snapshot's sequence, or 0 if it cannot be lost.
void belief_tell(Belief *belief, const ThingRecord *record, uint32_t pending);

// The error in a motion that is so urgent.
Fixed belief_error_at(int urgency, Fixed tolerance);

static inline bool thing_is_at_rest(const Thing *thing) {
    return thing->velocity.x == 0 && thing->velocity.y == 0;
}
