// An aircraft hovers. It accelerates any way that it likes, so it swings through its turns, and
// faces where it is going or what it is firing at. Those that overlap drift apart.
#include "shared/sim/flight.h"

enum {
    AIR_ROOM = METRE / 2, // that they like to have between their rims
    DRIFT_TICKS = 8,      // in which an overlap would be gone
    SMALLEST_DRIFT = METRE / 128,
};

// Of two on one spot, the older goes west.
static Vec2 parting(const World *world, SpatialPair pair) {
    Vec2 offset = vec2_sub(world->positions[pair.b], world->positions[pair.a]);
    Fixed overlap = world->bodies[pair.a].radius + world->bodies[pair.b].radius + AIR_ROOM -
                    vec2_length(offset);
    if (offset.x == 0 && offset.y == 0) {
        offset.x = world->entities[pair.a].serial < world->entities[pair.b].serial ? 1 : -1;
    }
    Fixed length = MAX(vec2_length(offset), 1);
    return vec2_scale(offset, MAX(overlap, 0) / DRIFT_TICKS,
                      length); // rounds alike either way round
}

static void gather_drift(World *world) {
    SpatialPairArray *pairs = &world->scratch.pairs;
    spatial_pairs(world->sky, AIR_ROOM, pairs);
    for (uint32_t i = 0; i < pairs->count; i++) {
        Vec2 apart = parting(world, pairs->items[i]);
        world->pressures[pairs->items[i].a].pushes -= (Ints){apart.x, apart.y, 0, 0};
        world->pressures[pairs->items[i].b].pushes += (Ints){apart.x, apart.y, 0, 0};
    }
}

static Vec2 at_most(Vec2 vector, Fixed length) {
    return vec2_dot(vector, vector) > fixed_square(length) ? vec2_with_length(vector, length)
                                                           : vector;
}

static Vec2 wanted_velocity(const Body *body, Fixed acceleration, const Pressure *pressure) {
    Vec2 drift = at_most((Vec2){pressure->pushes[0], pressure->pushes[1]}, body->top_speed / 2);
    if (body->mode != BODY_DRIVING) {
        return vec2_dot(drift, drift) < fixed_square(SMALLEST_DRIFT) ? (Vec2){0, 0} : drift;
    }
    float speed =
        MIN(MIN(body->top_speed, body->remaining), sqrtf((float)acceleration * body->remaining));
    return at_most(vec2_add(direction_times(body->wish, speed + 0.5F), drift), body->top_speed);
}

bool flight_step(World *world) {
    gather_drift(world);
    bool moved = false;
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        Body *body = &world->bodies[slot];
        if (body->mode == BODY_NONE || !body->flies) {
            continue;
        }
        Fixed acceleration = MAX(rules_type(world->def.rules, body->type)->acceleration, 2);
        Vec2 change =
            vec2_sub(wanted_velocity(body, acceleration, &world->pressures[slot]), body->velocity);
        Vec2 before = world->positions[slot];
        world->positions[slot] = clamp_to_map(
            world, vec2_add(before, vec2_add(body->velocity, at_most(change, acceleration))));
        body->velocity = vec2_sub(world->positions[slot], before);
        body_turn_toward(body, body->wish, world->turns[body->type]);
        moved |= body->velocity.x || body->velocity.y;
    }
    if (moved) {
        spatial_move_all(world->sky, world->positions);
    }
    return moved;
}
