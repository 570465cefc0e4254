// Units are tracked vehicles: they turn at a limited rate, on the spot if need be, and drive only
// the way they face. Three passes over dense arrays: what each wishes, what its neighbours ask of
// it, and what it does. No pass reads what it writes for another body, so slots have no say.
#include "shared/sim/steering.h"

#include "shared/base/macros.h"
#include "shared/sim/contacts.h"
#include "shared/sim/flight.h"
#include "shared/sim/walls.h"

enum {
    // On a journey it swerves little more than a quarter turn. To get within reach of something it
    // will back out of the notch between two others.
    WIDEST_SWERVE = HEADING_COUNT * 5 / 16,
    WIDEST_DETOUR = HEADING_COUNT * 15 / 32,
    SIDE_TICKS = 12,
    BRAKING = 2,                 // times the acceleration
    SMALLEST_PUSH = METRE / 128, // less is ignored, so that a crowd comes to rest
    LARGEST_PUSH = METRE * 3 / 8,
    STEADY_STIFFNESS = 5, // in halves of an overlap

    STOP_TOLERANCE = METRE / 16,
};

static void form_wish(Body *body, Vec2 position) {
    if (body->giving_way && --body->giving_way == 0) {
        body->mode = BODY_RESTING;
    }
    if (body->mode != BODY_DRIVING || body->giving_way) {
        return;
    }
    float x = (float)(body->waypoint.x - position.x);
    float y = (float)(body->waypoint.y - position.y);
    float distance = sqrtf(x * x + y * y);
    body->remaining = distance - (float)body->reach;
    if (body->stopping && body->remaining <= STOP_TOLERANCE) {
        body->reached = true;
        body->mode = BODY_RESTING;
    } else if (distance > 0) {
        body->wish = (Direction){x / distance, y / distance};
    }
}

// The open heading nearest to the wish. A body keeps to the side that it chose, and so works its
// way along a line of others where it would otherwise dither before each notch.
static Direction choose_course(const World *world, Body *body, Vec2 position, Headings blocked) {
    int32_t wished = blocked ? heading_of(body->wish.x, body->wish.y) : 0;
    if (!(blocked >> wished & 1)) {
        body->side_ticks = (uint8_t)MAX(body->side_ticks - 1, 0);
        return body->wish;
    }
    blocked |= walls_headings(world->ground, body, position);
    Headings ahead = ~headings_turned(blocked, -wished); // open ones, from the wish
    int32_t right = ahead ? __builtin_ctzll(ahead) : HEADING_COUNT;
    int32_t left = ahead ? __builtin_clzll(ahead) + 1 : HEADING_COUNT;
    int32_t widest =
        body->reach > 0 || body->tactic == TACTIC_GO_ROUND ? WIDEST_DETOUR : WIDEST_SWERVE;
    if (MIN(left, right) > widest) {
        return body->wish;
    }
    if (body->side_ticks == 0 || (body->side > 0 ? right : left) > widest) {
        body->side = (int8_t)(right <= left ? 1 : -1);
    }
    body->side_ticks = SIDE_TICKS;
    return world->headings[(wished + (body->side > 0 ? right : -left)) & (HEADING_COUNT - 1)];
}

static float wanted_speed(const World *world, Body *body, Direction course, float braking) {
    float alignment = body_turn_toward(body, course, world->turns[body->type]);
    float speed = alignment > 0 ? alignment * body->top_speed : 0;
    if (body->stopping && 2 * braking * body->remaining < speed * speed + speed * braking * 2) {
        speed = MIN(MIN(speed, body->remaining), sqrtf(braking * body->remaining));
    }
    return speed;
}

static Vec2 drive(const World *world, Body *body, Vec2 position, const Pressure *pressure) {
    float acceleration = (float)rules_type(world->def.rules, body->type)->acceleration;
    float braking = BRAKING * acceleration;
    if (body->mode == BODY_DRIVING) {
        float wanted = wanted_speed(
            world, body, choose_course(world, body, position, pressure->blocked), braking);
        body->speed = CLAMP(wanted, body->speed - braking, body->speed + acceleration);
        body->speed = MIN(body->speed, pressure->speed_limit);
        bool crawling = 3 * pressure->speed_limit < body->top_speed;
        body->crawl_ticks =
            (uint8_t)CLAMP(body->crawl_ticks + (crawling ? 1 : -2), 0, 2 * HELD_UP_TICKS);
    } else {
        body->speed = body->reached ? 0 : MAX(body->speed - 2 * braking, 0);
    }
    return direction_times(body->facing, body->speed + 0.5F);
}

// Pushes from many sides add up to more than would part them, and the body would shake: so the
// more there are, the less each counts. One that is being crushed has no room to step aside.
static Vec2 limited_push(const Pressure *pressure) {
    Ints pushes = pressure->pushes;
    Vec2 push = {pushes[0], pushes[1]};
    int32_t stiffness = 2 * (pressure->overlaps % CRUSH + pressure->overlaps / CRUSH);
    if (stiffness > STEADY_STIFFNESS) {
        float share = (float)STEADY_STIFFNESS / (float)stiffness;
        push = (Vec2){(Fixed)((float)push.x * share), (Fixed)((float)push.y * share)};
    }
    if (pressure->overlaps < CRUSH) {
        push = vec2_add(push, (Vec2){pushes[2], pushes[3]});
    }
    int64_t square = vec2_dot(push, push);
    if (square < fixed_square(SMALLEST_PUSH)) {
        return (Vec2){0, 0};
    }
    return square > fixed_square(LARGEST_PUSH) ? vec2_with_length(push, LARGEST_PUSH) : push;
}

// One that is pushed against a wall, or to and fro in too small a space, takes ever less notice.
static bool is_shaking(Body *body, Vec2 step) {
    body->shakes = (uint8_t)MIN(body->shakes + (vec2_dot(step, body->velocity) < 0), MOST_SHAKES);
    return vec2_dot(step, step) <= fixed_square(SMALLEST_PUSH) << body->shakes / 2;
}

// A standing unit that cannot step aside drives on ahead, and has those in front of it do the same.
static void give_way(Body *body, Vec2 urge) {
    float length = (float)vec2_length(urge);
    if (length > METRE / 2.0F) {
        body->mode = BODY_DRIVING;
        body->stopping = false;
        body->reach = 0;
        body->giving_way = GIVING_WAY_TICKS;
        body->wish = (Direction){(float)urge.x / length, (float)urge.y / length};
    }
}

// True if it moved.
static bool move(const World *world, Body *body, Vec2 *position, const Pressure *pressure) {
    Vec2 step = limited_push(pressure);
    if (body->mode == BODY_DRIVING || body->speed > 0) {
        step = vec2_add(step, drive(world, body, *position, pressure));
    }
    Vec2 before = *position;
    if (step.x || step.y) {
        body->scraped |= walls_slide(world->ground, body, position, step);
    }
    if (body->mode == BODY_DRIVING || pressure->pushes[2] || pressure->pushes[3]) {
        body->shakes = 0;
    } else if (is_shaking(body, vec2_sub(*position, before))) {
        *position = before;
    }
    body->velocity = vec2_sub(*position, before);
    if (pressure->urge.x || pressure->urge.y) {
        give_way(body, pressure->urge);
    }
    return body->velocity.x || body->velocity.y;
}

void steering_step(World *world) {
    uint32_t count = slot_count(world);
    for (uint32_t slot = 0; slot < count; slot++) {
        form_wish(&world->bodies[slot], world->positions[slot]);
        contacts_present(&world->presences[slot], &world->pressures[slot], &world->bodies[slot],
                         world->positions[slot]);
    }
    for (uint32_t slot = 0; world->built_on && slot < count; slot++) {
        world->bodies[slot].leeway = 0;
    }
    world->built_on = false;
    contacts_gather(world);
    bool moved = world->flyer_count > 0 && flight_step(world);
    for (uint32_t slot = 0; slot < count; slot++) {
        if (world->bodies[slot].mode != BODY_NONE && !world->bodies[slot].flies) {
            moved |=
                move(world, &world->bodies[slot], &world->positions[slot], &world->pressures[slot]);
        }
    }
    if (moved) {
        spatial_move_all(world->spatial, world->positions);
        world->motions++;
        world->supply_current = false;
    }
}
