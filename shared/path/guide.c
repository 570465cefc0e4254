#include "shared/path/guide.h"

enum {
    GATES_AT_A_TIME = 32,
    GATE_STEPS = 10,
    GATES_AHEAD = 2
};

static Spot gate_spot(const Guide *guide, uint32_t gate) {
    return guide->atlas->gates.items[gate].spot;
}

static void reach_gate(Guide *guide, uint32_t gate, int32_t parent, Cost cost) {
    int32_t node =
        frontier_reach(&guide->frontier, (Node){.key = gate, .parent = parent, .cost = cost});
    if (node != NO_NODE) {
        // Ways from gate to gate zigzag, so they are nearly always this much over the straight
        // line.
        Cost rest = spot_distance(gate_spot(guide, gate), guide->start);
        frontier_open(&guide->frontier, node, cost + rest + rest / 16);
    }
}

void guide_begin(Guide *guide, const Atlas *atlas, Spot start, Spot goal, int32_t *budget) {
    const Room *room = atlas_room(atlas, goal);
    *guide = (Guide){atlas, start, goal, room, guide->frontier};
    frontier_reset(&guide->frontier);
    Cost ways[PATCH_MOST_GATES];
    *budget -= atlas_measure(atlas, room, goal, ways);
    for (int32_t i = 0; i < room->gate_count; i++) {
        reach_gate(guide, atlas->room_gates.items[room->first_gate + i], NO_NODE, ways[i]);
    }
}

static void cross_room(Guide *guide, int32_t node, const Room *room, int32_t place) {
    const uint32_t *gates = &guide->atlas->room_gates.items[room->first_gate];
    const uint16_t *ways = &guide->atlas->ways.items[room->first_way + place * room->gate_count];
    Cost cost = guide->frontier.nodes.items[node].cost;
    for (int32_t i = 0; i < room->gate_count; i++) {
        if (i != place) {
            reach_gate(guide, gates[i], node, cost + ways[i]);
        }
    }
}

bool guide_extend(Guide *guide, Spot spot, int32_t *budget) {
    const Room *wanted = atlas_room(guide->atlas, spot);
    bool arrived = false;
    for (int32_t i = 0; i < GATES_AT_A_TIME && !arrived; i++) {
        int32_t node = frontier_close_best(&guide->frontier);
        if (node == NO_NODE) {
            return false;
        }
        const Gate *gate = &guide->atlas->gates.items[guide->frontier.nodes.items[node].key];
        for (int32_t side = 0; side < 2; side++) {
            const Room *room = &guide->atlas->rooms.items[gate->rooms[side]];
            cross_room(guide, node, room, gate->places[side]);
            arrived |= room == wanted;
            *budget -= room->gate_count;
        }
        *budget -= GATE_STEPS;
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
        nodes[i] =
            frontier_find(&guide->frontier, guide->atlas->room_gates.items[room->first_gate + i]);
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
        Cost distance = ways[i] + guide->frontier.nodes.items[nodes[i]].cost;
        if (distance < least) {
            least = distance;
            best = nodes[i];
        }
    }
    *out = bearing_by(guide, spot, best, least);
    return true;
}
