#include "shared/path/landmarks.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/path/frontier.h"

enum {
    FEWEST_GATES = 64 // a smaller region makes do with one landmark
};

typedef struct Survey {
    const Atlas *atlas;
    Fix *fixes;
    bool *surveyed;
    Frontier frontier;
} Survey;

static bool is_mostly_open(const Atlas *atlas) {
    uint32_t open = 0;
    for (uint32_t i = 0; i < atlas->rooms.count; i++) {
        open += patch_is_all_free(&atlas->rooms.items[i].shape);
    }
    return open >= atlas->rooms.count - atlas->rooms.count / 8;
}

// Leaves the whole of a gate's region in the frontier, each gate with its distance.
static void flood_from(Survey *survey, uint32_t first) {
    Frontier *frontier = &survey->frontier;
    frontier_reset(frontier);
    frontier_open(frontier, frontier_reach(frontier, atlas_first_step(first, 0)), 0);
    for (int32_t node; (node = frontier_close_best(frontier)) != NO_NODE;) {
        Node steps[ATLAS_MOST_STEPS];
        int32_t count = atlas_steps_from(survey->atlas, frontier, node, steps);
        for (int32_t i = 0; i < count; i++) {
            int32_t next = frontier_reach(frontier, steps[i]);
            if (next != NO_NODE) {
                frontier_open(frontier, next, steps[i].cost);
            }
        }
    }
}

// Each landmark is the gate that is farthest from those before it.
static void survey_region(Survey *survey, uint32_t landmark) {
    for (int32_t i = 0; i < LANDMARK_COUNT; i++) {
        flood_from(survey, landmark);
        Cost farthest = 0;
        for (uint32_t node = 0; node < survey->frontier.nodes.count; node++) {
            Node reached = survey->frontier.nodes.items[node];
            Cost *distances = survey->fixes[reached.key].distances;
            distances[i] = reached.cost;
            survey->surveyed[reached.key] = true;
            Cost nearest = NO_WAY;
            for (int32_t earlier = 0; earlier <= i; earlier++) {
                nearest = MIN(nearest, distances[earlier]);
            }
            if (nearest > farthest) {
                farthest = nearest;
                landmark = reached.key;
            }
        }
        if (survey->frontier.nodes.count < FEWEST_GATES) {
            return;
        }
    }
}

Fix *landmarks_survey(const Atlas *atlas) {
    if (is_mostly_open(atlas)) {
        return NULL;
    }
    Survey survey = {.atlas = atlas,
                     .fixes = memory_alloc(atlas->gates.count, sizeof(Fix)),
                     .surveyed = memory_alloc(atlas->gates.count, sizeof(bool))};
    for (uint32_t gate = 0; gate < atlas->gates.count; gate++) {
        if (!survey.surveyed[gate]) {
            survey_region(&survey, gate);
        }
    }
    free(survey.surveyed);
    frontier_free(&survey.frontier);
    return survey.fixes;
}
