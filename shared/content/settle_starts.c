// Each start goes to the site that is farthest from the others, weighted by its room. Once all are
// down, each is lifted and placed again, which evens out the gaps that the first ones left.
#include "shared/base/macros.h"
#include "shared/content/settle.h"

enum {
    LEAST_ROOM = MAP_START_SIDE / 2 + 2 * ROOM_FOR_TANK, // a tank can drive round the headquarters
    GOOD_ROOM = 20,
    ROOM_WEIGHT_FLOOR = 6,
    LEAST_SPAN = 24, // between starts
    ROUNDS = 3,
};

typedef struct Siting {
    const Survey *survey;
    IndexArray sites; // the nodes where a start may go
    Homes homes;
} Siting;

// The distances from some node of the largest region for that walker, among the nodes that
// `within` reaches; among all if it is NULL.
static uint32_t *walk_largest_region(const Survey *survey, uint8_t room, const uint32_t *within) {
    uint32_t *seen = survey_distances(survey);
    uint32_t largest = 0;
    uint32_t seed = 0;
    for (uint32_t node = 0; node < survey->count; node++) {
        if (seen[node] == SURVEY_UNREACHED && (!within || within[node] != SURVEY_UNREACHED)) {
            uint32_t size = survey_walk(survey, node, room, seen);
            seed = size > largest ? node : seed;
            largest = MAX(largest, size);
        }
    }
    free(seen);
    uint32_t *distances = survey_distances(survey);
    survey_walk(survey, seed, room, distances);
    return distances;
}

static IndexArray list_sites(const Survey *survey, const uint32_t *region) {
    IndexArray sites = {0};
    for (uint32_t node = 0; node < survey->count; node++) {
        if (region[node] != SURVEY_UNREACHED && survey->room[node] >= LEAST_ROOM) {
            array_push(&sites, node);
        }
    }
    return sites;
}

// In a straight line, to the nearest home of another seat.
static uint32_t span_to_others(const Siting *siting, uint32_t seat, uint32_t node) {
    uint32_t least = UINT32_MAX;
    for (uint32_t i = 0; i < siting->homes.count; i++) {
        uint32_t span = survey_span(siting->survey, node, siting->homes.items[i].node);
        least = i == seat ? least : MIN(least, span);
    }
    return least;
}

// Stops early, with 0, for a site that cannot beat `to_beat`.
static uint64_t score_site(const Siting *siting, uint32_t seat, uint32_t node, uint64_t to_beat) {
    uint64_t weight = ROOM_WEIGHT_FLOOR + MIN(siting->survey->room[node], GOOD_ROOM);
    uint32_t walk = UINT32_MAX;
    for (uint32_t i = 0; i < siting->homes.count; i++) {
        walk = i == seat ? walk : MIN(walk, siting->homes.items[i].distances[node]);
    }
    if (walk * weight <= to_beat) {
        return 0;
    }
    // A site that is too close is a last resort, until the others have moved off. And a long way
    // round is worth little when the two can shell each other over a wall.
    uint64_t span = span_to_others(siting, seat, node);
    return span < LEAST_SPAN ? span : MIN(walk, span * 3 / 2) * weight;
}

// `seat` is one that is placed already, or the next.
static bool place(Siting *siting, uint32_t seat) {
    uint64_t best_score = 0;
    uint32_t best = 0;
    for (uint32_t i = 0; i < siting->sites.count; i++) {
        uint64_t score = score_site(siting, seat, siting->sites.items[i], best_score);
        best = score > best_score ? siting->sites.items[i] : best;
        best_score = MAX(best_score, score);
    }
    if (best_score == 0) {
        return false;
    }
    Home *home = &siting->homes.items[seat];
    if (!home->distances || home->node != best) {
        free(home->distances);
        *home = (Home){best, survey_distances(siting->survey)};
        survey_walk(siting->survey, best, ROOM_FOR_TANK, home->distances);
    }
    siting->homes.count = MAX(siting->homes.count, seat + 1);
    return true;
}

static void free_homes(Homes *homes) {
    for (uint32_t i = 0; i < homes->count; i++) {
        free(homes->items[i].distances);
    }
    *homes = (Homes){0};
}

// Gives no home unless it can give them all.
static Homes place_all(const Survey *survey, IndexArray sites, uint32_t players) {
    Siting siting = {.survey = survey, .sites = sites};
    bool placed = true;
    for (uint32_t turn = 0; placed && turn < ROUNDS * players; turn++) {
        placed = place(&siting, turn % players);
    }
    for (uint32_t seat = 0; placed && seat < players; seat++) {
        placed = span_to_others(&siting, seat, siting.homes.items[seat].node) >= LEAST_SPAN;
    }
    if (!placed) {
        free_homes(&siting.homes);
    }
    return siting.homes;
}

static Homes find_homes(const Survey *survey, uint32_t players) {
    uint32_t *for_tanks = walk_largest_region(survey, ROOM_FOR_TANK, NULL);
    uint32_t *for_titans = walk_largest_region(survey, ROOM_FOR_TITAN, for_tanks);
    IndexArray tank_sites = list_sites(survey, for_tanks);
    IndexArray titan_sites = list_sites(survey, for_titans);
    free(for_tanks);
    free(for_titans);

    // A way for titans is not worth crowding everybody into one corner.
    Homes homes = {0};
    if (titan_sites.count >= tank_sites.count / 2) {
        homes = place_all(survey, titan_sites, players);
    }
    if (homes.count == 0) {
        homes = place_all(survey, tank_sites, players);
    }
    array_free(&tank_sites);
    array_free(&titan_sites);
    return homes;
}

// Each seat is followed by the nearest that is left, so that teams 1,1,2,2 stand together.
static void seat_as_neighbours(Homes *homes) {
    for (uint32_t seat = 1; seat < homes->count; seat++) {
        const uint32_t *distances = homes->items[seat - 1].distances;
        for (uint32_t other = seat + 1; other < homes->count; other++) {
            if (distances[homes->items[other].node] < distances[homes->items[seat].node]) {
                Home nearer = homes->items[other];
                homes->items[other] = homes->items[seat];
                homes->items[seat] = nearer;
            }
        }
    }
}

bool map_settle(Map *map, uint32_t players, Error *error) {
    Survey survey = survey_create(map);
    Homes homes = find_homes(&survey, players);
    bool found = homes.count > 0;
    if (found) {
        seat_as_neighbours(&homes);
        for (uint32_t seat = 0; seat < homes.count; seat++) {
            array_push(&map->starts, survey_point(&survey, homes.items[seat].node));
            survey_occupy(&survey, homes.items[seat].node, MAP_START_SIDE);
        }
        settle_deposits(map, &survey, &homes);
    }
    free_homes(&homes);
    survey_destroy(&survey);
    return found || error_set(error,
                              "too cramped for %u player%s: each needs an open square of %d m, at "
                              "least %d m from the others, and a way to them that a tank fits",
                              players, players == 1 ? "" : "s", 2 * LEAST_ROOM, LEAST_SPAN);
}
