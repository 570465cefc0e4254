// Urgency rises by two for each doubling of the error over what is tolerated at that place, and by
// one for each few updates of waiting, so nothing starves. An error that is tolerated is still put
// right once the thing is at rest. What is at rest is never rounded, so no structure seems to move.
#include "server/replication/belief.h"

#include <stdlib.h>

enum {
    SCREEN_MARGIN = 8, // metres
    NEAR_TOLERANCE = METRE / 6,
    FAR_TOLERANCE = 2 * METRE,
    SCREEN_PIXELS = 1024,
    FORESIGHT = 3, // ticks for which a wrong velocity is counted
    TURN_FOR_NEAR_TOLERANCE = FULL_TURN / 48,

    // In updates.
    SETTLE_AGE = 10,
    NEAR_HEALTH_AGE = 3,
    FAR_HEALTH_AGE = 20,
    WAIT_FOR_A_LEVEL = 4,

    URGENCY_SETTLE = 1,
    URGENCY_FAR_HEALTH = 2,
    URGENCY_DRIFT = 6,
    URGENCY_NEAR_HEALTH = 7,
    URGENCY_FLAGS = 9,
};

static bool has_camera(CellRect camera) {
    return camera.right > camera.left && camera.bottom > camera.top;
}

bool camera_shows(CellRect camera, Vec2 point) {
    int32_t x = fixed_cell(point.x), y = fixed_cell(point.y);
    return !has_camera(camera) ||
           (x >= camera.left - SCREEN_MARGIN && x < camera.right + SCREEN_MARGIN &&
            y >= camera.top - SCREEN_MARGIN && y < camera.bottom + SCREEN_MARGIN);
}

Belief belief_of(const Thing *thing, Tick tick, uint32_t serial) {
    return (Belief){.id = thing->id,
                    .type = thing->type,
                    .player = thing->player,
                    .serial = serial,
                    .motion = motion_of(thing, tick),
                    .health = health_of(thing)};
}

static void follow_up(Telling *telling, const Scrutiny *scrutiny) {
    telling->age = (uint8_t)MIN(telling->age + 1, UINT8_MAX);
    if (telling->pending) {
        Fate fate = flow_fate(scrutiny->flow, telling->pending);
        telling->lost = fate == FATE_LOST || (fate == FATE_PENDING && scrutiny->exact);
        telling->pending = fate == FATE_PENDING ? telling->pending : 0;
    }
}

static int64_t rough_length(Vec2 vector) {
    int64_t x = abs(vector.x), y = abs(vector.y);
    return MAX(x, y) + MIN(x, y) / 2;
}

// As a length; 0 only when it is exactly right.
static int64_t error_of(const Motion *motion, const Thing *thing, const Scrutiny *scrutiny) {
    Vec2 believed = motion_position_at(motion, scrutiny->tick, scrutiny->extent);
    int64_t turn = MAX(abs(angle_between(motion->heading, thing->heading)),
                       abs(angle_between(motion->aim, thing->aim)));
    return rough_length(vec2_sub(believed, thing->position)) +
           rough_length(vec2_sub(motion->velocity, thing->velocity)) * FORESIGHT +
           turn * NEAR_TOLERANCE / TURN_FOR_NEAR_TOLERANCE + (turn != 0);
}

static int64_t tolerance_of(CellRect camera, bool shown) {
    int64_t pixel = (int64_t)(camera.right - camera.left) * METRE / SCREEN_PIXELS;
    return MAX(pixel, shown ? NEAR_TOLERANCE : FAR_TOLERANCE);
}

static bool is_at_rest(const Thing *thing) {
    return thing->velocity.x == 0 && thing->velocity.y == 0;
}

static int motion_urgency(const Belief *belief, const Thing *thing, const Scrutiny *scrutiny,
                          bool shown) {
    int64_t error = error_of(&belief->motion, thing, scrutiny);
    if (belief->motion_told.lost) {
        int64_t fallback_error = error_of(&belief->fallback, thing, scrutiny);
        error = MAX(error, fallback_error) + 1;
    }
    if (error == 0) {
        return 0;
    }
    int64_t tolerance = tolerance_of(scrutiny->camera, shown);
    if (error >= tolerance) {
        int64_t ratio = MIN(error * 2 / tolerance, INT16_MAX);
        return URGENCY_DRIFT + 31 - __builtin_clz((unsigned)(ratio * ratio / 4));
    }
    bool settles = is_at_rest(thing) && belief->motion_told.age >= SETTLE_AGE;
    return scrutiny->exact || settles || belief->motion_told.lost ? URGENCY_SETTLE : 0;
}

static int health_urgency(const Belief *belief, bool flags_differ, bool shown) {
    if (flags_differ) {
        return URGENCY_FLAGS;
    }
    if (belief->health_told.age < (shown ? NEAR_HEALTH_AGE : FAR_HEALTH_AGE)) {
        return 0;
    }
    return shown ? URGENCY_NEAR_HEALTH : URGENCY_FAR_HEALTH;
}

Need belief_review(Belief *belief, const Thing *thing, const Scrutiny *scrutiny) {
    follow_up(&belief->motion_told, scrutiny);
    follow_up(&belief->health_told, scrutiny);
    bool shown = camera_shows(scrutiny->camera, thing->position);
    int urgency = motion_urgency(belief, thing, scrutiny, shown);
    bool flags_differ = belief->health.flags != thing->flags;
    Need need = {.motion = urgency > 0,
                 .exact = scrutiny->exact || is_at_rest(thing),
                 .health = flags_differ || belief->health_told.lost ||
                           belief->health.hit_points != thing->hit_points ||
                           belief->health.progress != thing->progress};
    if (need.health) {
        int for_health = health_urgency(belief, flags_differ || scrutiny->exact, shown);
        urgency = MAX(urgency, for_health);
    }
    belief->waited = urgency > 0 ? (uint8_t)MIN(belief->waited + 1, UINT8_MAX) : 0;
    need.urgency = (uint8_t)MIN(urgency + belief->waited / WAIT_FOR_A_LEVEL, URGENCY_LEVELS - 1);
    return need;
}

void belief_tell(Belief *belief, const ThingRecord *record, uint32_t pending) {
    belief->waited = 0;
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
