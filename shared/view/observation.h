// What one team may know, as plain data: the only thing that leaves the simulation.
#pragma once

#include "shared/content/map.h"
#include "shared/view/objective.h"
#include "shared/view/order.h"

enum {
    THING_FINISHED = 1,   // not under construction
    THING_REMEMBERED = 2, // an enemy structure under the fog, as last seen
    THING_IDLE = 4,       // has no order and is not fighting; only for the team's own
    THING_WORKING = 8,    // is building, producing, repairing or reclaiming
    // These two are traces, not units or structures. A wreck has the type and the player of what
    // died, and its `hit_points` are the money left in it. It blocks nothing, and is remembered
    // under the fog. A blip is an enemy unit on radar: its type is TYPE_NONE, and it has nothing
    // but a player, a position and a velocity.
    THING_WRECK = 16,
    THING_BLIP = 32,
    // The rest are only for the team's own.
    THING_CUT_OFF = 64, // no chain of links joins it to a headquarters
    THING_DOOMED = 128, // is about to self-destruct
    THING_HOLDS_POSITION = 256,
    THING_CHASES = 512,
    THING_HOLDS_FIRE = 1024,
    THING_RETREATS = 2048, // toward allies, when it is badly hurt
    THING_REPEATS = 4096,  // what it has produced goes to the end of its queue
};

enum {
    PROGRESS_DONE = 1000
};

typedef struct Thing {
    ThingId id;
    TypeId type;
    PlayerId player;
    uint16_t flags;
    Vec2 position;
    Vec2 velocity;      // a tick
    Angle heading, aim; // of its body and its weapon, both against the map
    int32_t hit_points;
    uint16_t progress; // of its construction; once finished, of what the team's own is producing
    // Its orders, for the team's own: see observation_orders and view_orders.
    uint16_t order_count;
    uint32_t first_order;
} Thing;

typedef ARRAY(Thing) ThingArray;

static inline bool thing_is_trace(const Thing *thing) {
    return thing->flags & (THING_WRECK | THING_BLIP);
}

static inline Stance thing_stance(const Thing *thing) {
    return thing->flags & THING_HOLDS_POSITION ? STANCE_HOLD
           : thing->flags & THING_CHASES       ? STANCE_CHASE
                                               : STANCE_DEFEND;
}

// The part of a shot's flight that the team sees, reported as it begins.
typedef struct Shot {
    Tick tick;
    WeaponId weapon;
    uint16_t duration;       // in ticks
    ThingId shooter, target; // 0 when not seen; a homing shot bends toward its target
    Vec2 from, to;
} Shot;

typedef struct Impact {
    Tick tick;
    WeaponId weapon;
    bool hit; // false when it struck only the ground
    Vec2 position;
} Impact;

// The numbers go over the wire: add new kinds at the end.
typedef enum EventKind {
    EVENT_FINISHED,  // the team's own `thing` was built or produced
    EVENT_DESTROYED, // `thing` was seen to die
    EVENT_ATTACKED,  // the team's own `thing` was hit by `other`, 0 if unseen; at most every 3 s
    EVENT_SPOTTED,   // the enemy `thing` came into sight
    EVENT_REFUSED,   // an order of `player` was not taken, or had to be given up, for `refusal`
    EVENT_NO_MONEY,  // `player` began to spend more than they have
    EVENT_DEFEATED,  // `player` is out; everybody is told
    EVENT_PINGED,    // `player` marked `position` for their team
    EVENT_INTRUSION, // the enemy `thing` is seen inside the team's territory
    EVENT_KIND_COUNT,
} EventKind;

// `type`, `player` and `position` are those of `thing`, where there is one; else `type` may be
// TYPE_NONE.
typedef struct Event {
    Tick tick;
    EventKind kind;
    ThingId thing, other;
    TypeId type;
    PlayerId player;
    Refusal refusal;
    Vec2 position;
} Event;

typedef ARRAY(Shot) ShotArray;
typedef ARRAY(Impact) ImpactArray;
typedef ARRAY(Event) EventArray;

// What has happened, oldest first. A zeroed one is empty.
typedef struct News {
    ShotArray shots;
    ImpactArray impacts;
    EventArray events;
} News;

// Zero for the players of other teams, but for the last three.
typedef struct Account {
    int32_t money;
    int32_t income, spending; // in the last INCOME_PERIOD
    int32_t lost_income;      // likewise, by extractors that were cut off
    uint32_t cut_off;         // how many those were
    bool defeated;
    Outcome outcome; // of their team
    ThingId subject; // whose loss puts them out, while we see or remember it
} Account;

// How things stand for a team, its things aside.
typedef struct Standing {
    Account accounts[MAX_PLAYERS];
    uint32_t thing_count, thing_limit;
    Objective objective;
    bool sees_all; // as a spectator does, and a team that is out
    bool over;
    TeamId winner; // TEAM_NONE while it is not over, and in a draw
} Standing;

// Everything that a team knows at one tick. A zeroed one is empty, and can be filled again.
typedef struct Observation {
    Tick tick;
    Standing standing;
    ThingArray things; // in order of handle_index
    OrderArray orders;
} Observation;

static inline const Order *observation_orders(const Observation *observation, const Thing *thing) {
    return thing->order_count ? observation->orders.items + thing->first_order : NULL;
}

// NULL if it is not there.
const Thing *observation_find(const Observation *observation, ThingId id);
void observation_copy(Observation *to, const Observation *from);
void observation_free(Observation *observation);

// Whether an event from outside names only types, players and places that there are.
bool event_suits(const Event *event, const Rules *rules, const Map *map, const Lineup *lineup);

void news_append(News *to, const News *from);
void news_clear(News *news);
void news_free(News *news);
