// Urgency is the logarithm of an error, over what is tolerated at that place. An error that is
// tolerated is still put right, when nothing else is due, once the thing has come to rest. What is
// rooted is never rounded, so no structure seems to move.
#include "server/replication/belief.h"

#include <stdlib.h>

enum {
    TURN_FOR_A_METRE = FULL_TURN / 8,
    WORST_TURN = METRE / 4, // so that facing counts for nothing from afar

    // In updates.
    SETTLE_AGE = 10,
    WARY_UPDATES = 20,
    NEAR_HEALTH_AGE = 3,
    FAR_HEALTH_AGE = 20,

    DOUBLING_BITS = 3,
    DOUBLING = 1 << DOUBLING_BITS, // levels of urgency
    URGENCY_FLAGS = 2 * DOUBLING,
};

// True if it has just been confirmed.
static bool follow_up(Telling *telling, const Scrutiny *scrutiny) {
    telling->age = (uint8_t)MIN(telling->age + 1, UINT8_MAX);
    if (!telling->pending) {
        return false;
    }
    Fate fate = flow_fate(scrutiny->flow, telling->pending);
    telling->lost = fate == FATE_LOST || (fate == FATE_PENDING && scrutiny->exact);
    telling->pending = fate == FATE_PENDING ? telling->pending : 0;
    return fate == FATE_DELIVERED;
}

static int64_t rough_length(int64_t x, int64_t y) {
    return MAX(llabs(x), llabs(y)) + MIN(llabs(x), llabs(y)) * 3 / 8;
}

// As a length, now or at the next tick; 0 only when it is exactly right.
static int64_t error_of(const Motion *motion, const Thing *thing, const Scrutiny *scrutiny) {
    Vec2 now =
        vec2_sub(motion_position_at(motion, scrutiny->tick, scrutiny->extent), thing->position);
    Vec2 drift = vec2_sub(motion_velocity_at(motion, scrutiny->tick), thing->velocity);
    int64_t next = rough_length((int64_t)now.x + drift.x, (int64_t)now.y + drift.y);
    int64_t turn = MAX(abs(angle_between(motion->heading, thing->heading)),
                       abs(angle_between(motion->aim, thing->aim)));
    int64_t error = MAX(rough_length(now.x, now.y), next);
    return MAX(error, MIN(turn * METRE / TURN_FOR_A_METRE, WORST_TURN)) + (turn != 0);
}

// For an error of at least the tolerance. It leaves a doubling below that for lesser things.
static uint8_t urgency_of(int64_t error, int64_t tolerance) {
    uint32_t ratio = (uint32_t)MIN(error * 2 * DOUBLING / tolerance, INT32_MAX);
    int doublings = 31 - __builtin_clz(ratio) - DOUBLING_BITS;
    int level = doublings * DOUBLING + (int)(ratio >> doublings) - DOUBLING;
    return (uint8_t)MIN(URGENCY_SETTLE + 1 + level, URGENCY_LEVELS - 1);
}

Fixed belief_error_at(int urgency, Fixed tolerance) {
    int level = MAX(urgency - URGENCY_SETTLE - 1, 0);
    int64_t ratio = (int64_t)(DOUBLING + level % DOUBLING) << level / DOUBLING;
    return (Fixed)MIN(ratio * tolerance / DOUBLING / 2, INT32_MAX);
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
        need->grain = belief->rooted ? GRAIN_EXACT : focus_grain(focus, thing->position);
    } else if (error > 0 && (at_rest || scrutiny->paused) &&
               belief->motion_told.age >= SETTLE_AGE) {
        need->motion = URGENCY_SETTLE;
        need->grain = GRAIN_EXACT;
    }
}

// It is the age of what the client has, not its error, that makes health urgent.
static uint8_t review_health(const Belief *belief, const Thing *thing, const Scrutiny *scrutiny,
                             bool shown) {
    const Health *health = &belief->health;
    bool flags_differ = health->flags != thing->flags;
    if (!flags_differ && !belief->health_told.lost && health->hit_points == thing->hit_points &&
        health->progress == thing->progress) {
        return 0;
    }
    bool close = shown && focus_is_close(&scrutiny->focus);
    int age = belief->health_told.age, period = close ? NEAR_HEALTH_AGE : FAR_HEALTH_AGE;
    if (scrutiny->exact || (close && flags_differ)) {
        return URGENCY_FLAGS;
    }
    if (age < period) {
        return 0;
    }
    int urgency = urgency_of(age + period, 2 * (int64_t)period);
    return (uint8_t)(close ? urgency + DOUBLING / 2
                           : MAX(urgency - 2 * DOUBLING, URGENCY_SETTLE + 1));
}

Need belief_review(Belief *belief, const Thing *thing, const Scrutiny *scrutiny) {
    if (follow_up(&belief->motion_told, scrutiny)) {
        belief->least = belief->most = belief->motion.position;
    }
    follow_up(&belief->health_told, scrutiny);
    bool shown = focus_shows(&scrutiny->focus, thing->position);
    Need need = {.health = review_health(belief, thing, scrutiny, shown)};
    review_motion(belief, thing, scrutiny, shown, &need);
    return need;
}

// The stream keeps its order, so there the client is sure to have the last motion. A datagram could
// overtake it.
static bool is_in_reach(const Belief *belief, Vec2 point, bool may_be_lost) {
    bool sure = belief->streamed && !may_be_lost;
    Vec2 least = sure ? belief->motion.position : belief->least;
    Vec2 most = sure ? belief->motion.position : belief->most;
    return MAX(point.x - least.x, most.x - point.x) <= WRAP_REACH &&
           MAX(point.y - least.y, most.y - point.y) <= WRAP_REACH;
}

ThingRecord belief_record(const Belief *belief, const Thing *thing, Tick tick, bool may_be_lost) {
    ThingRecord record = {.wrapped = is_in_reach(belief, thing->position, may_be_lost),
                          .motion = motion_of(thing, tick),
                          .health = health_of(thing)};
    // A thing in a fight drives in fits and starts, and so is best expected to stop soon.
    record.motion.brief = belief->wary > 0;
    return record;
}

void belief_tell(Belief *belief, const ThingRecord *record, uint32_t pending) {
    if (record->has_motion) {
        if (!belief->motion_told.lost) {
            belief->fallback = belief->motion;
        }
        belief->motion = record->motion;
        belief->streamed = pending == 0;
        Vec2 told = record->motion.position;
        belief->least = (Vec2){MIN(belief->least.x, told.x), MIN(belief->least.y, told.y)};
        belief->most = (Vec2){MAX(belief->most.x, told.x), MAX(belief->most.y, told.y)};
        belief->motion_told = (Telling){.pending = pending};
    }
    if (record->has_health) {
        belief->health = record->health;
        belief->health_told = (Telling){.pending = pending};
    }
}
