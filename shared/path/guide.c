#include "shared/path/guide.h"

#include "shared/base/macros.h"

enum {
    GATES_AT_A_TIME = 32,
    GATE_STEPS = 10,
    GATES_AHEAD = 2,
    MOST_REORDERED = 1024 // a longer open list stays as it is, which gets everywhere in the end
};

static Spot gate_spot(const Guide *guide, uint32_t gate) {
    return guide->atlas->gates.items[gate].spot;
}

static Cost priority_of(const void *context, Node way) {
    const Guide *guide = context;
    // Ways from gate to gate zigzag, so they are nearly always this much over the straight line.
    Cost rest = spot_distance(gate_spot(guide, way.key), guide->target) * 17 / 16;
    if (guide->fixes) {
        Cost by_landmarks = landmarks_distance(&guide->fixes[way.key], &guide->target_fix);
        rest = MAX(rest, by_landmarks + by_landmarks / 32);
    }
    return way.cost + rest;
}

void guide_begin(Guide *guide, const Atlas *atlas, const Fix *fixes, Spot goal, int32_t *budget) {
    const Room *room = atlas_room(atlas, goal);
    *guide = (Guide){.atlas = atlas,
                     .fixes = fixes,
                     .goal = goal,
                     .goal_room = room,
                     .frontier = guide->frontier};
    frontier_reset(&guide->frontier);
    Cost ways[PATCH_MOST_GATES];
    *budget -= atlas_measure(atlas, room, goal, ways);
    for (int32_t i = 0; i < room->gate_count; i++) {
        Node first = atlas_first_step(atlas_gate_of(atlas, room, i), ways[i]);
        frontier_open(&guide->frontier, frontier_reach(&guide->frontier, first), first.cost);
    }
}

void guide_free(Guide *guide) {
    frontier_free(&guide->frontier);
}

// Orders the open list afresh, for getting to another room.
static void aim_at(Guide *guide, const Room *room, Spot spot, int32_t *budget) {
    guide->target_room = room;
    guide->target = spot;
    if (guide->fixes) {
        Cost ways[PATCH_MOST_GATES];
        *budget -= atlas_measure(guide->atlas, room, spot, ways);
        for (int32_t landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
            Cost least = NO_WAY;
            for (int32_t i = 0; i < room->gate_count; i++) {
                const Fix *fix = &guide->fixes[atlas_gate_of(guide->atlas, room, i)];
                least = MIN(least, fix->distances[landmark] + ways[i]);
            }
            guide->target_fix.distances[landmark] = least;
        }
    }
    frontier_reorder(&guide->frontier, priority_of, guide);
    *budget -= 2 * (int32_t)guide->frontier.open.count;
}

bool guide_extend(Guide *guide, Spot spot, int32_t *budget) {
    const Atlas *atlas = guide->atlas;
    const Room *wanted = atlas_room(atlas, spot);
    if (wanted != guide->target_room && guide->frontier.open.count <= MOST_REORDERED) {
        aim_at(guide, wanted, spot, budget);
    }
    bool arrived = false;
    for (int32_t done = 0; done < GATES_AT_A_TIME && !arrived; done++) {
        int32_t node = frontier_close_best(&guide->frontier);
        if (node == NO_NODE) {
            return false;
        }
        const Gate *gate = &atlas->gates.items[guide->frontier.nodes.items[node].key];
        arrived = wanted == &atlas->rooms.items[gate->rooms[0]] ||
                  wanted == &atlas->rooms.items[gate->rooms[1]];
        Node steps[ATLAS_MOST_STEPS];
        int32_t count = atlas_steps_from(atlas, &guide->frontier, node, steps);
        for (int32_t i = 0; i < count; i++) {
            int32_t next = frontier_reach(&guide->frontier, steps[i]);
            if (next != NO_NODE) {
                frontier_open(&guide->frontier, next, priority_of(guide, steps[i]));
            }
        }
        *budget -= GATE_STEPS + 2 * count;
    }
    return true;
}

static int32_t next_towards_goal(const Guide *guide, int32_t node) {
    return node == NO_NODE ? NO_NODE : guide->frontier.nodes.items[node].parent;
}

static Spot spot_of(const Guide *guide, int32_t node) {
    return node == NO_NODE ? guide->goal : gate_spot(guide, guide->frontier.nodes.items[node].key);
}

static Bearing bearing_by(const Guide *guide, Spot spot, int32_t node, Cost distance) {
    while (node != NO_NODE && spot_equal(spot_of(guide, node), spot)) {
        node = next_towards_goal(guide, node);
    }
    Spot near = spot_of(guide, node);
    for (int32_t i = 0; i < GATES_AHEAD; i++) {
        node = next_towards_goal(guide, node);
    }
    return (Bearing){distance, near, spot_of(guide, node)};
}

bool guide_bearing(const Guide *guide, Spot spot, Bearing *out, int32_t *budget) {
    const Room *room = atlas_room(guide->atlas, spot);
    int32_t nodes[PATCH_MOST_GATES];
    bool known = room == guide->goal_room;
    for (int32_t i = 0; i < room->gate_count; i++) {
        nodes[i] = frontier_find(&guide->frontier, atlas_gate_of(guide->atlas, room, i));
        known |= nodes[i] != NO_NODE && guide->frontier.nodes.items[nodes[i]].closed;
    }
    *budget -= 2 + room->gate_count;
    if (!known) {
        return false;
    }
    Cost least = NO_WAY;
    if (room == guide->goal_room) {
        *budget -= patch_measure(&room->shape, spot, &guide->goal, 1, &least);
    }
    Cost ways[PATCH_MOST_GATES];
    *budget -= atlas_measure(guide->atlas, room, spot, ways);
    int32_t best = NO_NODE;
    for (int32_t i = 0; i < room->gate_count; i++) {
        if (nodes[i] == NO_NODE) {
            continue;
        }
        Cost distance = ways[i] + guide->frontier.nodes.items[nodes[i]].cost;
        if (distance < least) {
            least = distance;
            best = nodes[i];
        }
    }
    *out = bearing_by(guide, spot, best, least);
    return true;
}
