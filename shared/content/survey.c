#include "shared/content/survey.h"

#include <string.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    MOST_ROOM = 32,
    DIAGONAL_STEP = 3,
    BUCKETS = DIAGONAL_STEP + 1
};

// One half of a distance transform: `step` is 1 to look back and up, and -1 to look on and down.
static void limit_by_neighbours(uint8_t *corner, int32_t step, int32_t row) {
    if (*corner > 0) {
        const uint8_t *beyond = corner - step * row;
        int least = MIN(MIN(corner[-step], beyond[0]), MIN(beyond[-1], beyond[1]));
        *corner = (uint8_t)MIN(*corner, least + 1);
    }
}

// The room at every corner of every cell, in rows of width + 1.
static uint8_t *measure_corners(const Map *map) {
    int32_t row = map->width + 1;
    int32_t count = row * (map->height + 1);
    uint8_t *corners = memory_alloc(count, 1);
    for (int32_t y = 1; y < map->height; y++) {
        const Cell *below = &map->cells[y * map->width];
        const Cell *above = below - map->width;
        for (int32_t x = 1; x < map->width; x++) {
            bool open = cell_is_walkable(above[x - 1]) && cell_is_walkable(above[x]) &&
                        cell_is_walkable(below[x - 1]) && cell_is_walkable(below[x]);
            corners[y * row + x] = open ? MOST_ROOM : 0;
            limit_by_neighbours(&corners[y * row + x], 1, row);
        }
    }
    for (int32_t i = count; i-- > 0;) {
        limit_by_neighbours(&corners[i], -1, row);
    }
    return corners;
}

Survey survey_create(const Map *map) {
    Survey survey = {.columns = map->width / SURVEY_STEP + 2};
    survey.count = survey.columns * (map->height / SURVEY_STEP + 2);
    survey.room = memory_alloc(survey.count, 1);
    uint8_t *corners = measure_corners(map);
    for (int32_t y = 0; y < map->height; y += SURVEY_STEP) {
        for (int32_t x = 0; x < map->width; x += SURVEY_STEP) {
            uint32_t node = survey_node(&survey, (Vec2){x * METRE, y * METRE});
            survey.room[node] = corners[y * (map->width + 1) + x];
        }
    }
    free(corners);
    return survey;
}

void survey_destroy(Survey *survey) {
    free(survey->room);
    *survey = (Survey){0};
}

void survey_occupy(Survey *survey, uint32_t node, int32_t side) {
    int32_t columns = (int32_t)survey->columns;
    int32_t rows = (int32_t)survey->count / columns;
    int32_t column = (int32_t)node % columns;
    int32_t row = (int32_t)node / columns;
    int32_t reach = (MOST_ROOM + side / 2) / SURVEY_STEP;
    for (int32_t y = MAX(row - reach, 0); y <= MIN(row + reach, rows - 1); y++) {
        for (int32_t x = MAX(column - reach, 0); x <= MIN(column + reach, columns - 1); x++) {
            int32_t gap = MAX(abs(x - column), abs(y - row)) * SURVEY_STEP - side / 2;
            uint8_t *room = &survey->room[y * columns + x];
            *room = (uint8_t)CLAMP(gap, 0, *room);
        }
    }
}

uint32_t *survey_distances(const Survey *survey) {
    uint32_t *distances = memory_resize(NULL, survey->count, sizeof *distances);
    memset(distances, 0xFF, survey->count * sizeof *distances);
    return distances;
}

// Dijkstra's search. Steps have only two lengths, so a ring of buckets serves as the queue.
typedef struct Walk {
    uint32_t *distances;
    IndexArray buckets[BUCKETS];
    uint32_t waiting;
} Walk;

static void reach(Walk *walk, uint32_t node, uint32_t distance) {
    if (distance < walk->distances[node]) {
        walk->distances[node] = distance;
        array_push(&walk->buckets[distance % BUCKETS], node);
        walk->waiting++;
    }
}

static void step_from(Walk *walk, const Survey *survey, uint32_t node, uint8_t room) {
    int32_t row = (int32_t)survey->columns;
    const int32_t ways[] = {1, row, -1, -row, 1};
    const uint8_t *around = &survey->room[node];
    uint32_t distance = walk->distances[node];
    for (int i = 0; i < 4; i++) {
        if (around[ways[i]] < room) {
            continue;
        }
        reach(walk, node + ways[i], distance + SURVEY_STEP);
        if (around[ways[i + 1]] >= room && around[ways[i] + ways[i + 1]] >= room) {
            reach(walk, node + ways[i] + ways[i + 1], distance + DIAGONAL_STEP);
        }
    }
}

uint32_t survey_walk(const Survey *survey, uint32_t start, uint8_t room, uint32_t *distances) {
    if (survey->room[start] < room) {
        return 0;
    }
    Walk walk = {.distances = distances};
    reach(&walk, start, 0);
    uint32_t reached = 0;
    for (uint32_t distance = 0; walk.waiting > 0; distance++) {
        IndexArray *bucket = &walk.buckets[distance % BUCKETS];
        for (; bucket->count > 0; walk.waiting--) {
            uint32_t node = array_pop(bucket);
            if (distances[node] == distance) {
                step_from(&walk, survey, node, room);
                reached++;
            }
        }
    }
    for (int i = 0; i < BUCKETS; i++) {
        array_free(&walk.buckets[i]);
    }
    return reached;
}
