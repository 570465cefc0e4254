#include "shared/path/complete.h"

#include "shared/path/patch.h"

// A spot on a shared edge is in more than one patch. A node's tag says which of its parent's
// patches it was reached through.
enum {
    WESTERN_PATCH = 1,
    NORTHERN_PATCH = 2,
    PATCH_CHOICES = 4
};

enum {
    PATCH_STEPS = 8,
    RETRACE_STEPS = 40
};

static void reach(Complete *complete, Spot spot, int32_t parent, Cost cost, int32_t choice) {
    int32_t node = frontier_reach(&complete->frontier,
                                  (Node){spot_key(spot), parent, cost, (uint8_t)choice, false});
    if (node != NO_NODE) {
        Cost rest = spot_distance(spot, complete->goal);
        frontier_open(&complete->frontier, node, cost + rest + rest / 16);
    }
}

void complete_begin(Complete *complete, const Footing *footing, Spot start, Spot goal) {
    complete->footing = footing;
    complete->goal = goal;
    complete->retraced = NO_NODE;
    complete->way_back.count = 0;
    frontier_reset(&complete->frontier);
    reach(complete, start, NO_NODE, 0, 0);
}

void complete_free(Complete *complete) {
    frontier_free(&complete->frontier);
    array_free(&complete->way_back);
}

static bool is_on_shared_edge(int32_t coordinate) {
    return coordinate > 0 && coordinate % PATCH_PITCH == 0;
}

static bool has_patch(Spot spot, int32_t choice) {
    return (!(choice & WESTERN_PATCH) || is_on_shared_edge(spot.x)) &&
           (!(choice & NORTHERN_PATCH) || is_on_shared_edge(spot.y));
}

static Patch load_patch(const Complete *complete, Spot spot, int32_t choice) {
    return patch_load(&complete->footing->spots, spot.x / PATCH_PITCH - !!(choice & WESTERN_PATCH),
                      spot.y / PATCH_PITCH - !!(choice & NORTHERN_PATCH));
}

static void cross_patch(Complete *complete, int32_t node, int32_t choice, int32_t *budget) {
    Spot spot = frontier_spot(&complete->frontier, node);
    Cost cost = complete->frontier.nodes.items[node].cost;
    Patch patch = load_patch(complete, spot, choice);
    PatchGates gates;
    patch_find_gates(&patch, &gates);
    Cost ways[PATCH_MOST_GATES];
    *budget -=
        PATCH_STEPS + 2 * gates.count + patch_measure(&patch, spot, gates.spots, gates.count, ways);
    for (int32_t i = 0; i < gates.count; i++) {
        if (ways[i] != NO_WAY) {
            reach(complete, gates.spots[i], node, cost + ways[i], choice);
        }
    }
    if (patch_has(&patch, complete->goal)) {
        *budget -= patch_measure(&patch, spot, &complete->goal, 1, ways);
        if (ways[0] != NO_WAY) {
            reach(complete, complete->goal, node, cost + ways[0], choice);
        }
    }
}

static Progress retrace_leg(Complete *complete, int32_t *budget) {
    Node node = complete->frontier.nodes.items[complete->retraced];
    if (node.parent == NO_NODE) {
        return PROGRESS_SUCCEEDED;
    }
    Spot from = frontier_spot(&complete->frontier, complete->retraced);
    Spot to = frontier_spot(&complete->frontier, node.parent);
    if (footing_sees(complete->footing, from, to, NULL, budget)) {
        array_push(&complete->way_back, to);
    } else {
        Patch patch = load_patch(complete, to, node.tag);
        *budget -= RETRACE_STEPS;
        if (!patch_find_way(&patch, from, to, &complete->way_back)) {
            return PROGRESS_FAILED;
        }
    }
    complete->retraced = node.parent;
    return PROGRESS_WORKING;
}

Progress complete_advance(Complete *complete, int32_t *budget) {
    if (complete->retraced != NO_NODE) {
        return retrace_leg(complete, budget);
    }
    int32_t node = frontier_close_best(&complete->frontier);
    if (node == NO_NODE) {
        return PROGRESS_FAILED;
    }
    Spot spot = frontier_spot(&complete->frontier, node);
    if (spot_equal(spot, complete->goal)) {
        complete->retraced = node;
        array_push(&complete->way_back, spot);
        return PROGRESS_WORKING;
    }
    for (int32_t choice = 0; choice < PATCH_CHOICES; choice++) {
        if (has_patch(spot, choice)) {
            cross_patch(complete, node, choice, budget);
        }
    }
    return PROGRESS_WORKING;
}
