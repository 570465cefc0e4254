// Urgency is the logarithm of an error, over what is tolerated at that place. An error that is
// tolerated is still put right, when nothing else is due, once the thing has come to rest. What has
// never moved is never rounded, so no structure seems to move.
#include "server/replication/belief.h"

#include <stdlib.h>

enum {
    FORESIGHT = 1, // ticks for which a wrong velocity is counted
    TURN_FOR_A_METRE = FULL_TURN / 8,
    WORST_TURN = METRE / 4, // so that facing counts for nothing from afar

    // In updates.
    SETTLE_AGE = 10,
    WARY_UPDATES = 20,
    NEAR_HEALTH_AGE = 3,
    FAR_HEALTH_AGE = 20,

    DOUBLING_BITS = 3,
    DOUBLING = 1 << DOUBLING_BITS,             // levels of urgency
    URGENCY_DRIFT = URGENCY_SETTLE + DOUBLING, // an error that is just too large
};

static void follow_up(Telling *telling, const Scrutiny *scrutiny) {
    telling->age = (uint8_t)MIN(telling->age + 1, UINT8_MAX);
    if (telling->pending) {
        Fate fate = flow_fate(scrutiny->flow, telling->pending);
        telling->lost = fate == FATE_LOST || (fate == FATE_PENDING && scrutiny->exact);
        telling->pending = fate == FATE_PENDING ? telling->pending : 0;
    }
}

static int64_t rough_length(int64_t x, int64_t y) {
    return MAX(llabs(x), llabs(y)) + MIN(llabs(x), llabs(y)) * 3 / 8;
}

// As a length; 0 only when it is exactly right.
static int64_t error_of(const Motion *motion, const Thing *thing, const Scrutiny *scrutiny) {
    Vec2 now =
        vec2_sub(motion_position_at(motion, scrutiny->tick, scrutiny->extent), thing->position);
    Vec2 drift = vec2_sub(motion_velocity_at(motion, scrutiny->tick), thing->velocity);
    int64_t soon =
        rough_length(now.x + (int64_t)drift.x * FORESIGHT, now.y + (int64_t)drift.y * FORESIGHT);
    int64_t turn = MAX(abs(angle_between(motion->heading, thing->heading)),
                       abs(angle_between(motion->aim, thing->aim)));
    int64_t error = MAX(rough_length(now.x, now.y), soon);
    return MAX(error, MIN(turn * METRE / TURN_FOR_A_METRE, WORST_TURN)) + (turn != 0);
}

// For an error of at least half the tolerance.
static uint8_t urgency_of(int64_t error, int64_t tolerance) {
    uint32_t ratio = (uint32_t)MIN(error * 2 * DOUBLING / tolerance, INT32_MAX);
    int doublings = 31 - __builtin_clz(ratio) - DOUBLING_BITS;
    int level = doublings * DOUBLING + (int)(ratio >> doublings) - DOUBLING;
    return (uint8_t)MIN(URGENCY_SETTLE + 1 + level, URGENCY_LEVELS - 1);
}

static void review_motion(Belief *belief, const Thing *thing, const Scrutiny *scrutiny, bool shown,
                          Need *need) {
    const Focus *focus = &scrutiny->focus;
    int64_t error = error_of(&belief->motion, thing, scrutiny);
    Fixed tolerance = shown ? focus->near_tolerance : focus->far_tolerance;
    if (belief->motion_told.lost) {
        int64_t fallback_error = error_of(&belief->fallback, thing, scrutiny);
        error = MAX(MAX(error, fallback_error), tolerance);
    }
    bool at_rest = thing_is_at_rest(thing);
    belief->rooted &= at_rest;
    belief->wary = thing->aim != thing->heading ? WARY_UPDATES : (uint8_t)MAX(belief->wary - 1, 0);
    if (error >= tolerance) {
        need->motion = urgency_of(error, tolerance);
        need->grain = belief->rooted ? GRAIN_EXACT : shown ? focus->near_grain : focus->far_grain;
    } else if (error > 0 && (at_rest || scrutiny->paused) &&
               belief->motion_told.age >= SETTLE_AGE) {
        need->motion = URGENCY_SETTLE;
        need->grain = GRAIN_EXACT;
    }
}

// Health is never far out by itself, so it is the wait that makes it urgent.
static uint8_t review_health(const Belief *belief, const Thing *thing, const Scrutiny *scrutiny,
                             bool shown) {
    const Health *health = &belief->health;
    bool flags_differ = health->flags != thing->flags;
    if (!flags_differ && !belief->health_told.lost && health->hit_points == thing->hit_points &&
        health->progress == thing->progress) {
        return 0;
    }
    bool close = shown && scrutiny->focus.near_grain <= GRAIN_FINE;
    int age = belief->health_told.age, period = close ? NEAR_HEALTH_AGE : FAR_HEALTH_AGE;
    if (scrutiny->exact || (close && flags_differ)) {
        return URGENCY_DRIFT + DOUBLING;
    }
    if (age < period) {
        return 0;
    }
    return close ? urgency_of(age + 2 * period, 2 * period)
                 : urgency_of(age + 2 * period, 6 * period);
}

Need belief_review(Belief *belief, const Thing *thing, const Scrutiny *scrutiny) {
    follow_up(&belief->motion_told, scrutiny);
    follow_up(&belief->health_told, scrutiny);
    bool shown = focus_shows(&scrutiny->focus, thing->position);
    Need need = {.health = review_health(belief, thing, scrutiny, shown),
                 .grain = shown ? scrutiny->focus.near_grain : scrutiny->focus.far_grain};
    review_motion(belief, thing, scrutiny, shown, &need);
    return need;
}

// A thing in a fight drives in fits and starts, and so is best expected to stop soon.
Motion belief_motion(const Belief *belief, const Thing *thing, Tick tick) {
    Motion motion = motion_of(thing, tick);
    motion.brief = belief->wary > 0;
    return motion;
}

void belief_tell(Belief *belief, const ThingRecord *record, uint32_t pending) {
    if (record->has_motion) {
        if (!belief->motion_told.lost) {
            belief->fallback = belief->motion;
        }
        belief->motion = record->motion;
        belief->motion_told = (Telling){.pending = pending};
    }
    if (record->has_health) {
        belief->health = record->health;
        belief->health_told = (Telling){.pending = pending};
    }
}
