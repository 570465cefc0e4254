#include "shared/sim/stall.h"

#include "shared/base/macros.h"
#include "shared/sim/detour.h"
#include "shared/sim/group.h"

enum {
    GAIN = METRE / 2, // less than this is no progress
    STALL_TICKS = 30,
    TACTIC_TICKS = 4 * TICKS_PER_SECOND,
    DETOUR_TICKS = 4 * TACTIC_TICKS,
    CROWDED_PERCENT = 48,
    LARGEST_CROWD = 48 * METRE, // beyond this, counting is too dear and stalling decides
    SETTLE_SPEED = METRE / 8,   // a tick: how fast "near enough" widens for a stalled unit
};

// How long it has failed to get closer to its waypoint.
static Tick measure_stall(const World *world, Travel *travel, Fixed distance) {
    if (distance < travel->closest - GAIN) {
        travel->closest = distance;
        travel->gained_at = world->tick;
    }
    return world->tick - MIN(travel->gained_at, world->tick);
}

static bool is_resting(void *user, SpatialId slot) {
    const World *world = user;
    return world->bodies[slot].mode == BODY_RESTING;
}

// Whether those who rest nearer to the goal than this unit leave little room there.
static bool is_goal_crowded(World *world, const Entity *entity, Fixed distance) {
    SpatialQuery query = {entity->travel.goal, distance, {is_resting, world}, slot_of(entity)};
    IndexArray *crowd = &world->scratch.found;
    spatial_within(world->spatial, &query, crowd);
    int64_t area = fixed_square(entity->type->radius);
    for (uint32_t i = 0; i < crowd->count; i++) {
        const Body *body = &world->bodies[crowd->items[i]];
        area += body->team == entity->team ? fixed_square(body->radius) : 0;
    }
    return 100 * area >= CROWDED_PERCENT * fixed_square(distance);
}

// Units that were sent to one point one by one press in until they make a round crowd. A unit that
// is kept from its goal settles for less the longer it has tried: anywhere, if resting friends have
// no room to give; otherwise only among its group or right beside the goal, and further off it
// waits for the way to clear.
static bool is_near_enough(World *world, const Entity *entity, Tick stall) {
    Body *body = body_of(world, entity);
    Fixed distance = vec2_distance(position_of(world, entity), entity->travel.goal);
    bool met_resting = body->met_resting;
    bool shared = body->goal_shared && body->stopping;
    body->met_resting = body->goal_shared = false;
    if (shared && distance < LARGEST_CROWD && is_goal_crowded(world, entity, distance)) {
        return true;
    }
    if (stall < STALL_TICKS || distance > (int64_t)stall * SETTLE_SPEED) {
        return false;
    }
    const Group *group = group_by_id(world, entity->travel.group);
    return (met_resting && stall >= 4 * STALL_TICKS) ||
           (body->stopping && distance <= 4 * entity->type->radius + (group ? group->radius : 0));
}

// Every so often while it is stalled; but not one that means to fight what stands in its way.
static bool wants_detour(const World *world, const Entity *entity, Tick stall) {
    Tick phase = stall % DETOUR_TICKS;
    return phase >= TACTIC_TICKS && phase < TACTIC_TICKS + LOOK_PERIOD &&
           !(weapon_of(world, entity) && entity->tasks.count > 0 &&
             entity->tasks.items[0].order.kind == ORDER_ATTACK_MOVE);
}

static Tactic tactic_for(Tick stall) {
    Tick turn = stall / TACTIC_TICKS;
    return turn == 0 ? TACTIC_FOLLOW : turn % 2 ? TACTIC_GO_ROUND : TACTIC_SHOVE;
}

Verdict stall_judge(World *world, Entity *entity) {
    Body *body = body_of(world, entity);
    Tick stall = measure_stall(world, &entity->travel,
                               vec2_distance(position_of(world, entity), body->waypoint));
    if (body->flies) { // only a crowd at its goal can hold it up
        return body->reached || stall >= STALL_TICKS ? VERDICT_NEAR_ENOUGH : VERDICT_DRIVE_ON;
    }
    body->tactic = (uint8_t)tactic_for(stall);
    if (body->reached || is_near_enough(world, entity, stall)) {
        return VERDICT_NEAR_ENOUGH;
    }
    if (wants_detour(world, entity, stall) && detour_could_help(world, entity)) {
        return VERDICT_DETOUR;
    }
    return stall >= STALL_TICKS && stall % STALL_TICKS < LOOK_PERIOD ? VERDICT_CHECK_WAY
                                                                     : VERDICT_DRIVE_ON;
}
