// The shortest way hugs each corner, and a group that all made for the same point there would file
// past it one by one. So each corner has a fan, reaching away from the obstacle as far as there is
// room, and each unit rounds it in its own lane. A group thus keeps its breadth in the open, and
// narrows only at a pass.
#include "shared/sim/route.h"

#include "shared/base/macros.h"

enum {
    FAN_STEP = 3 * METRE / 2,
    LOOK_ALONG = 12 * METRE
};

static bool is_open_toward(const Ground *ground, Width width, Vec2 from, Vec2 to) {
    Vec2 way = vec2_sub(to, from);
    return ground_line_is_clear(
        ground, width, from,
        vec2_within(from, to, LOOK_ALONG) ? to : vec2_add(from, vec2_with_length(way, LOOK_ALONG)));
}

// A lane must lead somewhere: the room beside the mouth of a pass is no use.
static void measure_fan(const Ground *ground, Width width, Corner *corner, Fixed breadth) {
    Vec2 in = vec2_with_length(vec2_sub(corner->point, corner[-1].point), METRE);
    Vec2 out = vec2_with_length(vec2_sub(corner[1].point, corner->point), METRE);
    corner->turns_left = vec2_cross(in, out) < 0;
    Vec2 through = vec2_add(in, out);
    Vec2 outward =
        corner->turns_left ? (Vec2){-through.y, through.x} : (Vec2){through.y, -through.x};
    Vec2 end = vec2_add(corner->point, vec2_with_length(outward, breadth));
    Fixed room = ground_clear_length(ground, width, corner->point, end);
    for (Fixed length = 0; length < room;) {
        length = MIN(length + FAN_STEP, room);
        Vec2 fan = vec2_with_length(outward, length);
        Vec2 lane = vec2_add(corner->point, fan);
        if (!is_open_toward(ground, width, lane, corner[1].point) ||
            !is_open_toward(ground, width, lane, corner[-1].point)) {
            break;
        }
        corner->fan = fan;
    }
}

// Lanes close up gradually before a narrow corner, and open gradually after it.
static void taper(Corner *corner, const Corner *neighbour) {
    Fixed most = vec2_length(neighbour->fan) + vec2_distance(corner->point, neighbour->point);
    if (vec2_length(corner->fan) > most) {
        corner->fan = vec2_with_length(corner->fan, most);
    }
}

static void spread_lanes(Route *route, const Ground *ground, Width width, Fixed breadth) {
    Corner *corners = route->corners.items;
    uint32_t last = route->corners.count - 1;
    for (uint32_t i = 1; i < last; i++) {
        measure_fan(ground, width, &corners[i], breadth);
    }
    for (uint32_t i = 2; i < last; i++) {
        taper(&corners[i], &corners[i - 1]);
    }
    for (uint32_t i = last - 1; i > 1; i--) {
        taper(&corners[i - 1], &corners[i]);
    }
}

RouteId route_create(World *world, const Team *team, Width width, const Vec2Array *points,
                     Fixed breadth) {
    RouteId id =
        world->spare_routes.count ? array_pop(&world->spare_routes) : MAX(world->routes.count, 1);
    array_cover(&world->routes, id);
    array_reserve(&world->spare_routes, world->routes.count);
    Route *route = route_by_id(world, id);
    *route = (Route){
        .users = 1, .ground_version = team->router.ground_version, .corners = route->corners};
    route->corners.count = 0;
    for (uint32_t i = 0; i < MAX(points->count, 2); i++) {
        array_push(&route->corners, (Corner){.point = points->items[MIN(i, points->count - 1)]});
    }
    if (breadth > 0) {
        spread_lanes(route, team->ground, width, breadth);
    }
    return id;
}

void route_retain(World *world, RouteId id) {
    if (id) {
        route_by_id(world, id)->users++;
    }
}

void route_release(World *world, RouteId id) {
    if (id && --route_by_id(world, id)->users == 0) {
        array_push(&world->spare_routes, id);
    }
}

bool route_line_was_cut(const Team *team, uint32_t version, Width width, Vec2 from, Vec2 to) {
    if (version == version_of_ground(team) || ground_line_is_clear(team->ground, width, from, to)) {
        return false;
    }
    if (version < team->changes_forgotten) {
        return true;
    }
    for (uint32_t i = version - team->changes_forgotten; i < team->changes.count; i++) {
        CellRect cells = team->changes.items[i].cells;
        Vec2 centre = {(cells.left + cells.right) * METRE / 2,
                       (cells.top + cells.bottom) * METRE / 2};
        Fixed reach = (cells.right - cells.left + width) * METRE * 3 / 4; // corner to corner
        if (vec2_within(centre, vec2_nearest_on_segment(centre, from, to), reach)) {
            return true;
        }
    }
    return false;
}

bool route_is_blocked(Route *route, const Team *team, Width width, uint32_t leg) {
    if (route->ground_version != version_of_ground(team)) {
        const Corner *corners = route->corners.items;
        uint32_t last = route->corners.count - 1;
        while (last > route->blocked_leg &&
               !route_line_was_cut(team, route->ground_version, width, corners[last - 1].point,
                                   corners[last].point)) {
            last--;
        }
        route->blocked_leg = last;
        route->ground_version = version_of_ground(team);
    }
    return leg <= route->blocked_leg;
}

Vec2 route_lane_point(const Corner *corner, uint8_t lane) {
    return vec2_add(
        corner->point,
        vec2_scale(corner->fan, corner->turns_left ? lane : UINT8_MAX - lane, UINT8_MAX));
}

uint32_t route_nearest_leg(const Route *route, Vec2 point, Fixed distance) {
    const Corner *corners = route->corners.items;
    int64_t best = fixed_square(distance);
    uint32_t nearest = 0;
    for (uint32_t leg = 1; leg < route->corners.count; leg++) {
        int64_t square = vec2_distance_squared(
            point, vec2_nearest_on_segment(point, corners[leg - 1].point, corners[leg].point));
        if (square <= best) {
            best = square;
            nearest = leg;
        }
    }
    return nearest;
}
