#include "tests/content/fairness.h"

#include "shared/base/memory.h"
#include "shared/content/survey.h"
#include "tests/content/expect.h"
#include "tests/content/walker.h"

enum {
    HOME_RANGE = 36 * METRE,
    ROADBLOCK = 20,
    DOORSTEP = 52 * METRE, // within this of a start, routes may be shared
    NEAREST = 10
};

typedef Vec2 Move(const Map *map, Vec2 point);

static Vec2 half_turn(const Map *map, Vec2 point) {
    return vec2_sub(map_extent(map), point);
}

static Vec2 quarter_turn(const Map *map, Vec2 point) {
    return (Vec2){map->width * METRE - point.y, point.x};
}

static Vec2 mirror(const Map *map, Vec2 point) {
    return (Vec2){map->width * METRE - point.x, point.y};
}

static void expect_twins(const Map *map, const Vec2Array *sites, Move *move) {
    for (uint32_t i = 0; i < sites->count; i++) {
        uint32_t twins = 0;
        for (uint32_t j = 0; j < sites->count; j++) {
            twins += vec2_equal(move(map, sites->items[i]), sites->items[j]);
        }
        assert_that(twins == 1, "%s has a site with %u twins", map->name, twins);
    }
}

static void expect_unchanged_by(const Map *map, Move *move) {
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            Cell cell = map_cell_at(map, move(map, vec2_cell_centre(x, y)));
            expect_cell(map, x, y, cell.kind, cell.level);
        }
    }
    expect_twins(map, &map->starts, move);
    expect_twins(map, &map->deposits, move);
}

void expect_symmetry(const Map *map) {
    uint32_t seats = map->starts.count;
    expect_unchanged_by(map, seats % 2 ? mirror : seats == 4 ? quarter_turn : half_turn);
    // So the first half of the seats, as a team, faces its own image.
    for (uint32_t i = 0; seats % 2 == 0 && i < seats / 2; i++) {
        assert_true(
            vec2_equal(half_turn(map, map->starts.items[i]), map->starts.items[i + seats / 2]));
    }
}

static int compare_indexes(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

static uint32_t walk_to_nearest_deposits(const Map *map, Vec2 start) {
    Walker walker = walker_create(map, start, 2);
    IndexArray distances = {0};
    uint32_t at_home = 0;
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        array_push(&distances, (uint32_t)walker_distance(&walker, map, map->deposits.items[i], 0));
        at_home += vec2_within(map->deposits.items[i], start, HOME_RANGE);
    }
    assert_that(at_home == 3 || at_home == 4, "%s has %u deposits at a home", map->name, at_home);
    array_sort(&distances, compare_indexes);
    uint32_t sum = 0;
    for (uint32_t i = 0; i < MIN(distances.count, NEAREST); i++) {
        sum += distances.items[i];
    }
    array_free(&distances);
    walker_destroy(&walker);
    return sum;
}

// The walker's eight ways alone make a slanting walk up to 8% longer.
void expect_like_prospects(const Map *map) {
    uint32_t least = UINT32_MAX;
    uint32_t most = 0;
    for (uint32_t seat = 0; seat < (map->starts.count + 1) / 2; seat++) {
        uint32_t sum = walk_to_nearest_deposits(map, map->starts.items[seat]);
        least = MIN(least, sum);
        most = MAX(most, sum);
    }
    assert_that(most * 100 <= least * 108, "%s: one seat walks %u m, and another %u m", map->name,
                least, most);
}

static Map *copy_ground(const Map *map) {
    Map *copy = map_create(map->name, map->width, map->height);
    memcpy(copy->cells, map->cells, (size_t)map->width * map->height * sizeof *map->cells);
    return copy;
}

void expect_reach(const Map *map, int32_t side) {
    Map *built = copy_ground(map);
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        map_block_square(built, map->deposits.items[i], MAP_DEPOSIT_SIDE);
    }
    Walker walker = walker_create(built, map->starts.items[0], side);
    for (uint32_t i = 0; i < map->starts.count; i++) {
        assert_that(walker_distance(&walker, map, map->starts.items[i], 0) >= 0,
                    "%s has no way to start %u", map->name, i + 1);
    }
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        Vec2 site = map->deposits.items[i];
        assert_that(walker_distance(&walker, map, site, (side + MAP_DEPOSIT_SIDE) / 2 + 1) >= 0,
                    "%s has no way to (%d, %d)", map->name, site.x / METRE, site.y / METRE);
    }
    walker_destroy(&walker);
    map_destroy(built);
}

static uint32_t step_back(const Survey *survey, const uint32_t *distances, uint32_t node) {
    uint32_t best = node;
    for (uint32_t way = 0; way < 9; way++) {
        uint32_t near = node + (way / 3 - 1) * survey->columns + way % 3 - 1;
        best = distances[near] < distances[best] ? near : best;
    }
    return best;
}

// Roadblocks that cut every route cut the shortest, so only places along that need be tried.
static bool survives(const Survey *survey, Vec2 from, Vec2 to, uint32_t roadblocks) {
    uint32_t *distances = survey_distances(survey);
    survey_walk(survey, survey_node(survey, from), ROOM_FOR_TITAN, distances);
    uint32_t node = survey_node(survey, to);
    uint32_t last_tried = distances[node];
    bool open = last_tried != SURVEY_UNREACHED;
    for (; open && roadblocks > 0 && distances[node] > 0;
         node = step_back(survey, distances, node)) {
        Vec2 at = survey_point(survey, node);
        if (last_tried - distances[node] >= ROADBLOCK && !vec2_within(at, from, DOORSTEP) &&
            !vec2_within(at, to, DOORSTEP)) {
            Survey blocked = {survey->columns, survey->count,
                              memory_copy(survey->room, survey->count)};
            survey_occupy(&blocked, node, ROADBLOCK);
            open = survives(&blocked, from, to, roadblocks - 1);
            survey_destroy(&blocked);
            last_tried = distances[node];
        }
    }
    free(distances);
    return open;
}

bool survives_roadblocks(const Map *map, uint32_t from, uint32_t to, uint32_t roadblocks) {
    Survey survey = survey_create(map);
    bool open = survives(&survey, map->starts.items[from], map->starts.items[to], roadblocks);
    survey_destroy(&survey);
    return open;
}
