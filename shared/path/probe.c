#include "shared/path/probe.h"

#include "shared/base/macros.h"

enum {
    LEFT = -1,
    RIGHT = 1,
    // A probe's corner may be hidden by another obstacle, which is probed in its turn.
    MOST_OBSTACLES = 2,
    SHORT_PROBE = 48,
    LONG_PROBE = 256,
    // Probing gives up beyond these.
    DETOUR_ALLOWED = 96 * CELL_COST,
    STEPS_ALLOWED = 20000,
    STEPS_ALLOWED_PER_CELL = 100
};

// A place on an obstacle's edge, and the way in which a probe is going round it.
typedef struct Probe {
    Spot spot;
    Spot wall;    // the step towards the obstacle
    int32_t hand; // LEFT, RIGHT, or 0 for a place that no probe found
} Probe;

// Going on from one node.
typedef struct Visit {
    Probing *probing;
    int32_t node;
    Spot spot;
    Cost cost;
    Cost distance; // to the goal
    int32_t *budget;
    bool found_something;
} Visit;

static uint8_t pack_probe(Probe probe) {
    return (uint8_t)((probe.wall.x + 1) | (probe.wall.y + 1) << 2 | (probe.hand + 1) << 4);
}

static Probe unpack_probe(Spot spot, uint8_t tag) {
    return (Probe){spot, {(tag & 3) - 1, (tag >> 2 & 3) - 1}, (tag >> 4) - 1};
}

static Cost priority_of(Cost cost, Cost distance) {
    return cost + distance + distance / 16;
}

void probing_begin(Probing *probing, const Footing *footing, const Atlas *atlas, const Fix *fixes,
                   Spot start, Spot goal, int32_t *budget) {
    probing->footing = footing;
    guide_begin(&probing->guide, atlas, fixes, goal, budget);
    frontier_reset(&probing->frontier);
    Node root = {spot_key(start), NO_NODE, 0, pack_probe((Probe){.spot = start}), true};
    probing->best = probing->waiting = frontier_reach(&probing->frontier, root);
    probing->best_distance = probing->first_distance = NO_WAY;
    probing->steps = 0;
    probing->lines.count = probing->dead_ends.count = 0;
}

void probing_free(Probing *probing) {
    guide_free(&probing->guide);
    frontier_free(&probing->frontier);
    array_free(&probing->lines);
    array_free(&probing->dead_ends);
}

// Follows an edge to the first corner where it turns out of the visit's sight.
static Probe follow_edge(const Visit *visit, Probe probe, int32_t most_steps) {
    const Bitmap *spots = &visit->probing->footing->spots;
    int32_t steps = 0;
    while (steps++ < most_steps) {
        Spot heading = spot_turn(probe.wall, probe.hand);
        Spot ahead = spot_add(probe.spot, heading);
        if (!bitmap_get(spots, ahead.x, ahead.y)) {
            probe.wall = heading;
            continue;
        }
        probe.spot = ahead;
        Spot beside = spot_add(ahead, probe.wall);
        if (bitmap_get(spots, beside.x, beside.y)) {
            probe.wall = spot_turn(probe.wall, -probe.hand);
            if (spot_side(visit->spot, ahead, beside) * probe.hand < 0) {
                break;
            }
        }
    }
    *visit->budget -= 1 + steps / 2;
    return probe;
}

static void offer(Visit *visit, Probe place) {
    Probing *probing = visit->probing;
    Cost leg = spot_distance(visit->spot, place.spot);
    Node way = {spot_key(place.spot), visit->node, visit->cost + leg, pack_probe(place), false};
    int32_t node = frontier_reach(&probing->frontier, way);
    *visit->budget -= 2;
    if (node == NO_NODE) {
        return;
    }
    // Where the guide has not been, take the rest of the way to wind as much as it does from here.
    Spot goal = probing->guide.goal;
    Bearing bearing = {.distance = visit->distance - spot_distance(visit->spot, goal) +
                                   spot_distance(place.spot, goal)};
    guide_bearing(&probing->guide, place.spot, &bearing, visit->budget);
    frontier_open(&probing->frontier, node, priority_of(way.cost, bearing.distance));
    visit->found_something = true;
}

// Offers a place if the line to it is clear, and otherwise the corners of what is in the way.
static bool head_for(Visit *visit, Probe place, int32_t obstacles) {
    Probing *probing = visit->probing;
    Hit hit;
    bool clear = footing_sees(probing->footing, visit->spot, place.spot, &hit, visit->budget);
    array_push(&probing->lines, visit->spot);
    array_push(&probing->lines, clear ? place.spot : hit.before);
    if (clear) {
        offer(visit, place);
    } else if (obstacles > 0) {
        for (int32_t hand = LEFT; hand <= RIGHT; hand += RIGHT - LEFT) {
            Probe probe = {hit.before, spot_sub(hit.wall, hit.before), hand};
            head_for(visit, follow_edge(visit, probe, SHORT_PROBE), obstacles - 1);
        }
    }
    return clear;
}

static void look_round(Visit *visit, Bearing bearing, Probe arrival) {
    if (head_for(visit, (Probe){.spot = bearing.far}, MOST_OBSTACLES) && visit->found_something) {
        return;
    }
    if (!spot_equal(bearing.near, bearing.far)) {
        head_for(visit, (Probe){.spot = bearing.near}, 1);
    }
    if (arrival.hand != 0) {
        head_for(visit, follow_edge(visit, arrival, LONG_PROBE), 1);
    }
}

static void visit_node(Probing *probing, int32_t node, Bearing bearing, int32_t *budget) {
    Node here = probing->frontier.nodes.items[node];
    Spot spot = frontier_spot(&probing->frontier, node);
    Visit visit = {probing, node, spot, here.cost, bearing.distance, budget, false};
    // A structure may have been put here since the place was found.
    if (bitmap_get(&probing->footing->spots, spot.x, spot.y)) {
        look_round(&visit, bearing, unpack_probe(spot, here.tag));
    }
    if (!visit.found_something) {
        array_push(&probing->dead_ends, spot);
    }
}

static bool has_strayed(const Probing *probing, int32_t node, Bearing bearing) {
    Cost expected = probing->first_distance;
    Cost whole = probing->frontier.nodes.items[node].cost + bearing.distance;
    return whole > expected + expected / 8 + DETOUR_ALLOWED ||
           probing->steps > STEPS_ALLOWED + expected / CELL_COST * STEPS_ALLOWED_PER_CELL;
}

Progress probing_advance(Probing *probing, int32_t *budget) {
    int32_t node =
        probing->waiting != NO_NODE ? probing->waiting : frontier_close_best(&probing->frontier);
    if (node == NO_NODE) {
        return PROGRESS_FAILED;
    }
    Spot spot = frontier_spot(&probing->frontier, node);
    if (spot_equal(spot, probing->guide.goal)) {
        probing->best = node;
        return PROGRESS_SUCCEEDED;
    }
    int32_t budget_before = *budget;
    Bearing bearing;
    if (!guide_bearing(&probing->guide, spot, &bearing, budget)) {
        probing->waiting = node;
        return guide_extend(&probing->guide, spot, budget) ? PROGRESS_WORKING : PROGRESS_FAILED;
    }
    probing->waiting = NO_NODE;
    if (probing->first_distance == NO_WAY) {
        probing->first_distance = bearing.distance;
    }
    if (has_strayed(probing, node, bearing)) {
        return PROGRESS_FAILED;
    }
    if (bearing.distance < probing->best_distance) {
        probing->best = node;
        probing->best_distance = bearing.distance;
    }
    visit_node(probing, node, bearing, budget);
    probing->steps += budget_before - *budget;
    return PROGRESS_WORKING;
}
