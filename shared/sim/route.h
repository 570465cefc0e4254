// Routes that units share. Each is freed when its last user lets go.
#pragma once

#include "shared/sim/state.h"

// A route through `points`, with one user. Its lanes are up to `breadth` wide, where there is room.
// Pointers to other routes do not last through this.
RouteId route_create(World *world, const Team *team, Width width, const Vec2Array *points,
                     Fixed breadth);
// Both take 0.
void route_retain(World *world, RouteId id);
void route_release(World *world, RouteId id);

static inline Route *route_by_id(const World *world, RouteId id) {
    return &world->routes.items[id];
}

// Whether a structure that the team has learnt of since a version of its ground lies across a line.
// A change elsewhere must not so much as stir a unit, or it would show to an enemy who is watching.
bool route_line_was_cut(const Team *team, uint32_t version, Width width, Vec2 from, Vec2 to);
// The same for that leg and the later ones, since the route was found.
bool route_is_blocked(Route *route, const Team *team, Width width, uint32_t leg);

// Where a lane rounds a corner.
Vec2 route_lane_point(const Corner *corner, uint8_t lane);

// The leg that passes nearest to a point, or 0 if none is within the distance.
uint32_t route_nearest_leg(const Route *route, Vec2 point, Fixed distance);
