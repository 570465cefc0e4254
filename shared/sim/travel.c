// A unit only ever drives at a waypoint that it has a clear line to. It looks at its way again when
// it nears that waypoint, when it has scraped a wall or stalled, and when its team has learnt of a
// structure; otherwise a leg costs next to nothing.
#include "shared/sim/travel.h"

#include "shared/base/macros.h"
#include "shared/sim/group.h"
#include "shared/sim/route.h"
#include "shared/sim/stall.h"

enum {
    JOIN_DISTANCE = 40 * METRE,   // from a route that a unit may share
    DASH_DISTANCE = 24 * METRE,   // beyond which an approach takes a route
    TURN_IN = 5 * METRE / 2,      // before a corner, where it starts to look for the next
    CORNER_TOLERANCE = METRE / 2, // this close, a corner counts as rounded whatever it sees
};

static void steer_for(World *world, Entity *entity, Vec2 waypoint, bool stopping) {
    Body *body = body_of(world, entity);
    if (body->mode != BODY_DRIVING || !vec2_equal(body->waypoint, waypoint)) {
        entity->travel.closest = vec2_distance(position_of(world, entity), waypoint);
    }
    body->mode = BODY_DRIVING;
    body->waypoint = waypoint;
    body->reach = 0;
    body->stopping = stopping;
    body->reached = false;
    body->giving_way = 0;
}

// Every change of state goes through here, and calls off the leg that was scheduled.
static void enter(World *world, Entity *entity, TravelState state, RouteId route) {
    Travel *travel = &entity->travel;
    route_retain(world, route);
    route_release(world, travel->route);
    travel->route = route;
    travel->state = (uint8_t)state;
    travel->epoch++;
    travel->ground_version = version_of_ground(team_of(world, entity));
    if (!travel_is_under_way(entity)) {
        travel->group = 0;
        body_of(world, entity)->tactic = TACTIC_FOLLOW;
        body_of(world, entity)->crawl_ticks = 0;
    }
}

static void ask_for_route(World *world, Entity *entity) {
    enter(world, entity, TRAVEL_WAITING, 0);
    if (!entity->travel.queued) {
        entity->travel.queued = true;
        array_push(&team_of(world, entity)->router.line, entity->id);
    }
}

static bool is_clear(const World *world, const Entity *entity, Vec2 point) {
    return entity->type->flies ||
           ground_line_is_clear(team_of(world, entity)->ground, width_of(entity),
                                position_of(world, entity), point);
}

Fixed travel_clear_length(const World *world, const Entity *entity, Vec2 point) {
    Vec2 position = position_of(world, entity);
    return entity->type->flies ? vec2_distance(position, point)
                               : ground_clear_length(team_of(world, entity)->ground,
                                                     width_of(entity), position, point);
}

void travel_start(World *world, Entity *entity, Vec2 goal, const Task *task) {
    Travel *travel = &entity->travel;
    travel->sought = travel->goal = goal;
    travel->group = task ? task->group : 0;
    travel->lane = task ? task->lane : 0;
    travel->alone = travel->group == 0;
    travel->detour = false;
    Tick turning_round = HALF_TURN / MAX(entity->type->turn_rate, 1);
    travel->gained_at = world->tick + turning_round;
    steer_for(world, entity, goal, true);
    if (!travel->alone || !travel_go_straight(world, entity)) {
        ask_for_route(world, entity);
    }
}

void travel_head_for(World *world, Entity *entity, Vec2 point) {
    steer_for(world, entity, point, true);
}

void travel_dash(World *world, Entity *entity, Vec2 point, Fixed reach) {
    enter(world, entity, TRAVEL_DASHING, 0);
    steer_for(world, entity, point, true);
    body_of(world, entity)->reach = reach;
}

void travel_halt(World *world, Entity *entity, BodyMode mode) {
    enter(world, entity, TRAVEL_NONE, 0);
    Body *body = body_of(world, entity);
    body->mode = body->giving_way ? BODY_DRIVING : (uint8_t)mode;
}

void travel_arrive(World *world, Entity *entity) {
    enter(world, entity, TRAVEL_ARRIVED, 0);
    Body *body = body_of(world, entity);
    body->mode = BODY_RESTING;
    body->giving_way = 0;
    body->reached = true;
    wake(world, entity);
}

bool travel_try_dash(World *world, Entity *entity, Vec2 point, Fixed reach) {
    Vec2 position = position_of(world, entity);
    Fixed needed = vec2_distance(position, point) - reach;
    Vec2 end = vec2_add(position, vec2_with_length(vec2_sub(point, position), needed));
    if (needed > 0 && !is_clear(world, entity, end)) {
        return false;
    }
    travel_dash(world, entity, point, reach);
    return true;
}

// Whether a unit that stopped short of what it sought could now get closer.
static bool has_way_opened(World *world, Entity *entity) {
    Travel *travel = &entity->travel;
    Team *team = team_of(world, entity);
    if (travel->ground_version == version_of_ground(team)) {
        return false;
    }
    travel->ground_version = version_of_ground(team);
    Vec2 best;
    return ground_nearest_reachable(team->ground, width_of(entity), position_of(world, entity),
                                    travel->sought, &best) &&
           vec2_distance(best, travel->sought) <
               vec2_distance(travel->goal, travel->sought) - METRE;
}

bool travel_approach(World *world, Entity *entity, Vec2 point, Fixed reach, const Task *task) {
    Travel *travel = &entity->travel;
    Fixed distance = vec2_distance(position_of(world, entity), point);
    if ((distance - reach < DASH_DISTANCE || entity->type->flies) &&
        travel_try_dash(world, entity, point, reach)) {
        return true;
    }
    bool same_goal = vec2_within(travel->sought, point, MAX(distance / 4, 3 * METRE));
    if (travel->state == TRAVEL_WAITING || (travel->state == TRAVEL_DRIVING && same_goal)) {
        return true;
    }
    if (travel->state == TRAVEL_ARRIVED && same_goal && !has_way_opened(world, entity)) {
        return false;
    }
    const Group *group = task ? group_by_id(world, task->group) : NULL;
    travel_start(world, entity, point,
                 group && vec2_within(group->goal, point, distance / 4) ? task : NULL);
    return true;
}

static bool try_waypoint(World *world, Entity *entity, Vec2 waypoint, bool stopping) {
    bool clear = is_clear(world, entity, waypoint);
    if (clear) {
        steer_for(world, entity, waypoint, stopping);
    }
    return clear;
}

// Heads for a corner of a route, as near to its own lane as it has a clear line.
static bool try_leg(World *world, Entity *entity, const Route *route, uint32_t leg) {
    Travel *travel = &entity->travel;
    const Corner *corner = &route->corners.items[leg];
    bool clear = false;
    if (leg == route->corners.count - 1) {
        clear = try_waypoint(world, entity, travel->goal, true);
    } else if (corner->fan.x || corner->fan.y) {
        Vec2 lane = route_lane_point(corner, travel->lane);
        clear = try_waypoint(world, entity, lane, false) ||
                try_waypoint(world, entity, vec2_scale(vec2_add(lane, corner->point), 1, 2), false);
    }
    if (clear || try_waypoint(world, entity, corner->point, false)) {
        travel->leg = leg;
        return true;
    }
    return false;
}

static void force_leg(World *world, Entity *entity, const Route *route, uint32_t leg) {
    if (!try_leg(world, entity, route, leg)) {
        Vec2 corner = route->corners.items[leg].point;
        entity->travel.leg = leg;
        steer_for(world, entity, corner, vec2_equal(corner, entity->travel.goal));
    }
}

// Comes back when the waypoint could be near, and at each look until then.
static void schedule_leg(World *world, Entity *entity) {
    const Body *body = body_of(world, entity);
    Fixed way =
        vec2_distance(position_of(world, entity), body->waypoint) - (body->stopping ? 0 : TURN_IN);
    bool jammed = world->tick > entity->travel.gained_at + 2 * LOOK_PERIOD;
    Tick soonest = jammed ? LOOK_PERIOD : (Tick)MAX(way / MAX(body->top_speed, 1), 2);
    schedule(world, MIN(soonest, next_look(world, entity)), ACTION_LEG, entity->id,
             entity->travel.epoch);
}

static void set_out(World *world, Entity *entity, RouteId route) {
    enter(world, entity, TRAVEL_DRIVING, route);
    body_of(world, entity)->scraped = false;
    schedule_leg(world, entity);
}

bool travel_go_straight(World *world, Entity *entity) {
    bool clear = try_waypoint(world, entity, entity->travel.goal, true);
    if (clear) {
        set_out(world, entity, 0);
    }
    return clear;
}

bool travel_join(World *world, Entity *entity, RouteId id) {
    Route *route = route_by_id(world, id);
    uint32_t leg = route_nearest_leg(route, position_of(world, entity), JOIN_DISTANCE);
    if (leg == 0 || route_is_blocked(route, team_of(world, entity), width_of(entity), leg)) {
        return false;
    }
    bool joined = (leg + 1 < route->corners.count && try_leg(world, entity, route, leg + 1)) ||
                  try_leg(world, entity, route, leg);
    if (joined) {
        set_out(world, entity, id);
    }
    return joined;
}

void travel_follow(World *world, Entity *entity, RouteId id) {
    const Route *route = route_by_id(world, id);
    if (entity->travel.alone) {
        entity->travel.goal = array_last(&route->corners).point;
    }
    if (!travel_join(world, entity, id)) {
        force_leg(world, entity, route, 1);
        set_out(world, entity, id);
    }
}

void travel_take_detour(World *world, Entity *entity, RouteId id) {
    entity->travel.gained_at = world->tick;
    force_leg(world, entity, route_by_id(world, id), 1);
    set_out(world, entity, id);
}

// Moves on to the next corner once it draws level with this one. False if the route ends here
// without leading to the goal.
static bool round_corner(World *world, Entity *entity, const Route *route, bool stalled) {
    uint32_t leg = entity->travel.leg;
    const Corner *corner = &route->corners.items[leg];
    Vec2 position = position_of(world, entity);
    Vec2 waypoint = body_of(world, entity)->waypoint;
    Vec2 along = vec2_with_length(vec2_sub(corner->point, corner[-1].point), METRE);
    bool level = vec2_dot(vec2_sub(waypoint, position), along) <=
                 (int64_t)(TURN_IN + entity->type->speed) * METRE;
    if (leg == route->corners.count - 1) {
        return try_waypoint(world, entity, entity->travel.goal, true) || !(level || stalled);
    }
    if (!(level || stalled) || try_leg(world, entity, route, leg + 1)) {
        return true;
    }
    Fixed tolerance = CORNER_TOLERANCE + entity->type->speed;
    if (vec2_within(position, corner->point, tolerance)) {
        force_leg(world, entity, route, leg + 1);
    } else if (vec2_within(position, waypoint, TURN_IN)) {
        steer_for(world, entity, corner->point, false); // the next is in sight from there
    }
    return true;
}

// False if it needs another route.
static bool check_way(World *world, Entity *entity, bool stalled) {
    Travel *travel = &entity->travel;
    Body *body = body_of(world, entity);
    const Team *team = team_of(world, entity);
    Route *route = travel->route ? route_by_id(world, travel->route) : NULL;
    bool doubtful = stalled || body->scraped ||
                    route_line_was_cut(team, travel->ground_version, width_of(entity),
                                       position_of(world, entity), body->waypoint);
    travel->ground_version = version_of_ground(team);
    body->scraped = false;
    if (route && !body->stopping) {
        if (route_is_blocked(route, team, width_of(entity), travel->leg)) {
            return false;
        }
        if (!round_corner(world, entity, route, stalled)) {
            travel->alone = true;
            return false;
        }
    }
    return !doubtful || try_waypoint(world, entity, body->waypoint, body->stopping) ||
           (route && try_leg(world, entity, route, travel->leg));
}

void travel_step(World *world, Entity *entity) {
    Verdict verdict = stall_judge(world, entity);
    entity->travel.detour = verdict == VERDICT_DETOUR;
    if (verdict == VERDICT_NEAR_ENOUGH) {
        travel_arrive(world, entity);
    } else if (entity->type->flies || (verdict != VERDICT_DETOUR &&
                                       check_way(world, entity, verdict == VERDICT_CHECK_WAY))) {
        schedule_leg(world, entity);
    } else {
        ask_for_route(world, entity);
    }
}
