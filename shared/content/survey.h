// How roomy a map is at each place, and how far it is to walk between places. It looks at one node
// every SURVEY_STEP metres, so it may miss a gap that only just fits, but it never invents one.
#pragma once

#include "shared/content/map.h"

enum {
    SURVEY_STEP = 2,
    // The room that a walker needs.
    ROOM_FOR_TANK = 1,
    ROOM_FOR_TITAN = 3,
};

#define SURVEY_UNREACHED UINT32_MAX

// Nodes are numbered row by row. Those on the border have no room.
typedef struct Survey {
    uint32_t columns, count;
    uint8_t *room; // half the side of the largest open square round each node, in metres
} Survey;

Survey survey_create(const Map *map);
void survey_destroy(Survey *survey);

// Takes away the room that a square structure on the node would.
void survey_occupy(Survey *survey, uint32_t node, int32_t side);

// A distance for each node, all SURVEY_UNREACHED. The caller frees it.
uint32_t *survey_distances(const Survey *survey);
// Fills in the metres from `start` of each node that a walker can reach, and counts those nodes.
uint32_t survey_walk(const Survey *survey, uint32_t start, uint8_t room, uint32_t *distances);

static inline Vec2 survey_point(const Survey *survey, uint32_t node) {
    return (Vec2){(Fixed)(node % survey->columns) * SURVEY_STEP * METRE,
                  (Fixed)(node / survey->columns) * SURVEY_STEP * METRE};
}

// The node at, or just to the north-west of, a point of the map.
static inline uint32_t survey_node(const Survey *survey, Vec2 point) {
    return fixed_cell(point.y) / SURVEY_STEP * survey->columns + fixed_cell(point.x) / SURVEY_STEP;
}

// In a straight line, in metres.
static inline uint32_t survey_span(const Survey *survey, uint32_t from, uint32_t to) {
    return fixed_cell(vec2_distance(survey_point(survey, from), survey_point(survey, to)));
}
