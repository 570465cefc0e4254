// Deposits lie in the places, which are further apart than a link reaches, so each step outward
// needs a relay or an army to carry its supply. The richest are those that two homes can claim
// alike.
#include "shared/content/generator_parts.h"

enum {
    AT_HOME = 4,
    APART = 13, // a titan passes between two extractors
    OFF_ROAD = 7,
    TRIES = 200,
};

typedef struct Miner {
    Layout *layout;
    PointArray all; // with their images
    PointArray *chosen;
} Miner;

// How much further the second nearest home is than the nearest.
static double head_start(const Layout *layout, Point point) {
    double nearest = layout->side;
    double second = layout->side;
    for (uint32_t home = 0; home < layout->players; home++) {
        double distance = point_distance(layout->places.items[home].centre, point);
        second = MIN(second, MAX(distance, nearest));
        nearest = MIN(nearest, distance);
    }
    return second - nearest;
}

static uint32_t wealth_of(Layout *layout, const Place *place) {
    bool contested = head_start(layout, place->centre) < 36;
    if (place->original == 0) {
        return AT_HOME;
    }
    if (place->radius > layout->places.items[layout->places.count - 1].radius) {
        return MAX(layout->players, 4); // the middle
    }
    return (uint32_t)(contested ? random_between(&layout->random, 2, 3)
                                : random_between(&layout->random, 0, 5) / 3 + 1);
}

static bool is_free(const Miner *miner, Point site) {
    const Layout *layout = miner->layout;
    bool room = true;
    for (uint32_t i = 0; room && i < miner->all.count; i++) {
        room = point_distance(miner->all.items[i], site) >= APART;
    }
    for (uint32_t i = 0; room && i < layout->roads.count; i++) {
        room = layout_distance_to(layout, &layout->roads.items[i], site) >= OFF_ROAD;
    }
    return room;
}

static uint32_t count_in(const Miner *miner, const Place *place) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < miner->all.count; i++) {
        count += point_distance(miner->all.items[i], place->centre) < place->radius;
    }
    return count;
}

// Gives how many the place then has.
static uint32_t endow(Miner *miner, const Place *place) {
    Layout *layout = miner->layout;
    uint32_t wanted = wealth_of(layout, place);
    uint32_t held = 0;
    for (int i = 0; i < TRIES && held < wanted; i++) {
        Angle bearing = (Angle)random_next(&layout->random);
        double out = place->radius * random_within(&layout->random, 0.62, 0.78);
        Point site = point_toward(place->centre, bearing, out);
        if (!symmetry_settle(&layout->symmetry, &site, APART) || !is_free(miner, site)) {
            continue;
        }
        uint32_t before = miner->all.count;
        symmetry_spread(&layout->symmetry, site, 0, &miner->all);
        if (count_in(miner, place) > wanted) { // its images may fall in the same place
            miner->all.count = before;
        } else {
            array_push(miner->chosen, site);
            held = count_in(miner, place);
        }
    }
    return held;
}

bool layout_choose_deposits(Layout *layout, PointArray *out) {
    Miner miner = {.layout = layout, .chosen = out};
    bool housed = endow(&miner, &layout->places.items[0]) == AT_HOME;
    for (uint32_t i = layout->players; housed && i < layout->places.count; i++) {
        if (layout->places.items[i].original == i) {
            endow(&miner, &layout->places.items[i]);
        }
    }
    array_free(&miner.all);
    return housed;
}
