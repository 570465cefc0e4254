// Places are thrown like darts, each with its images, until no more fit. Roads are their Gabriel
// graph, so none crosses another, and some are then left out to make room for larger obstacles.
#include "shared/base/memory.h"
#include "shared/content/generator_parts.h"

enum {
    HOME_RADIUS = 30,
    PLACE_RADIUS = 17,
    PLACE_GAP = 26,     // between two rims: room for a ramp
    LONGEST_ROAD = 104, // between two rims
    EDGE_MARGIN = 10,
    DARTS = 160,
    LONGEST_WALK = 12, // in roads
};

static const Point MIDDLE = {0, 0};

static void add_place(Layout *layout, Point centre, double radius, int level) {
    PointArray images = {0};
    symmetry_spread(&layout->symmetry, centre, 0, &images);
    uint32_t original = layout->places.count;
    for (uint32_t i = 0; i < images.count; i++) {
        array_push(&layout->places, (Place){images.items[i], radius, level, original});
    }
    array_free(&images);
}

// Clockwise from the north-west, so that seats which follow each other are neighbours.
static int compare_bearings(const void *a, const void *b) {
    Point first = ((const Place *)a)->centre;
    Point second = ((const Place *)b)->centre;
    return COMPARE((Angle)(angle_of((float)first.x, (float)first.y) + HALF_TURN),
                   (Angle)(angle_of((float)second.x, (float)second.y) + HALF_TURN));
}

static void add_homes(Layout *layout) {
    double out = layout->side / 2.0 - HOME_RADIUS - EDGE_MARGIN;
    // On a mirror if they are odd, and halfway between two if they are eight.
    Point home = {0, -out};
    if (layout->players == 8) {
        home.x = out * random_within(&layout->random, 0.38, 0.48);
    } else if (!layout->round) {
        home.x = out * random_within(&layout->random, 0.45, 1);
        home.x *= random_between(&layout->random, 0, 1) ? 1 : -1;
        home = random_between(&layout->random, 0, 1) ? home : (Point){home.y, home.x};
    } else if (layout->players % 2 == 0) {
        home = point_toward(MIDDLE, (Angle)(HALF_TURN + HALF_TURN / layout->players), out);
    }
    add_place(layout, home, HOME_RADIUS, layout->style->home_level);
    array_sort(&layout->places, compare_bearings);
}

static int draw_level(Layout *layout) {
    return random_fraction(&layout->random) < layout->style->lowland
               ? 0
               : random_between(&layout->random, 1, layout->style->top_level);
}

static double gap_to(const Place *place, Point centre, double radius) {
    return point_distance(place->centre, centre) - place->radius - radius;
}

static void throw_dart(Layout *layout) {
    double reach = layout->side / 2.0 - PLACE_RADIUS - EDGE_MARGIN;
    // Those that fall just outside are pulled in, so that roads run along the edge too.
    double x = random_within(&layout->random, -reach - 20, reach + 20);
    double y = random_within(&layout->random, -reach - 20, reach + 20);
    Point centre = {CLAMP(x, -reach, reach), CLAMP(y, -reach, reach)};
    double out = point_distance(centre, MIDDLE);
    if (layout->round && out > reach) {
        centre = point_between(MIDDLE, centre, reach / out);
    }
    bool fits = symmetry_settle(&layout->symmetry, &centre, 2 * PLACE_RADIUS + PLACE_GAP);
    for (uint32_t i = 0; fits && i < layout->places.count; i++) {
        fits = gap_to(&layout->places.items[i], centre, PLACE_RADIUS) >= PLACE_GAP;
    }
    if (fits) {
        add_place(layout, centre, PLACE_RADIUS, draw_level(layout));
    }
}

static uint32_t place_at(const Layout *layout, Point point) {
    uint32_t i = 0;
    while (i + 1 < layout->places.count &&
           point_distance(layout->places.items[i].centre, point) > PLACE_RADIUS) {
        i++;
    }
    return i;
}

// No other place may stand in, or just by, the circle of which the road is a diameter.
static bool may_join(const Layout *layout, uint32_t a, uint32_t b) {
    const Place *places = layout->places.items;
    Point halfway = point_between(places[a].centre, places[b].centre, 0.5);
    double reach = point_distance(halfway, places[a].centre) + 1;
    bool clear = b >= layout->players &&
                 gap_to(&places[a], places[b].centre, places[b].radius) < LONGEST_ROAD;
    for (uint32_t i = 0; clear && i < layout->places.count; i++) {
        clear = i == a || i == b || point_distance(places[i].centre, halfway) > reach;
    }
    return clear;
}

// Decides for a pair and for all its images, and marks them in `decided`.
static void join(Layout *layout, uint32_t a, uint32_t b, bool *decided) {
    const Place *places = layout->places.items;
    Road road = {.length = point_distance(places[a].centre, places[b].centre)};
    road.original = layout->roads.count;
    road.half_width =
        random_within(&layout->random, layout->style->narrowest, layout->style->widest);

    for (uint32_t i = 0; i < layout->symmetry.count; i++) {
        road.from = place_at(layout, motion_apply(layout->symmetry.motions[i], places[a].centre));
        road.to = place_at(layout, motion_apply(layout->symmetry.motions[i], places[b].centre));
        bool *mark =
            &decided[MIN(road.from, road.to) * layout->places.count + MAX(road.from, road.to)];
        if (!*mark) {
            array_push(&layout->roads, road);
        }
        *mark = true;
    }
}

static void add_roads(Layout *layout) {
    uint32_t count = layout->places.count;
    bool *decided = memory_alloc((size_t)count * count, sizeof *decided);
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a + 1; layout->places.items[a].original == a && b < count; b++) {
            if (!decided[a * count + b] && may_join(layout, a, b)) {
                join(layout, a, b, decided);
            }
        }
    }
    free(decided);
}

// A ramp climbs one level, so what stands higher than that over a neighbour comes down.
static void ease_levels(Layout *layout) {
    for (int pass = 0; pass < MAP_LEVELS; pass++) {
        for (uint32_t i = 0; i < layout->roads.count; i++) {
            Place *from = &layout->places.items[layout->roads.items[i].from];
            Place *to = &layout->places.items[layout->roads.items[i].to];
            from->level = MIN(from->level, to->level + 1);
            to->level = MIN(to->level, from->level + 1);
        }
    }
}

static uint32_t leader_of(uint32_t *leaders, uint32_t place) {
    while (leaders[place] != place) {
        place = leaders[place] = leaders[leaders[place]];
    }
    return place;
}

// Whether roads join the first `wanted` places to the first home when two others are lost.
static bool hold_together(const Layout *layout, uint32_t wanted, uint32_t lost, uint32_t also_lost,
                          uint32_t *leaders) {
    for (uint32_t i = 0; i < layout->places.count; i++) {
        leaders[i] = i;
    }
    for (uint32_t i = 0; i < layout->roads.count; i++) {
        Road road = layout->roads.items[i];
        if (road.from != lost && road.to != lost && road.from != also_lost &&
            road.to != also_lost) {
            uint32_t leader = leader_of(leaders, road.from);
            uint32_t other = leader_of(leaders, road.to);
            leaders[leader] = other;
        }
    }
    uint32_t first = lost == 0 ? 1 + (also_lost == 1) : 0;
    for (uint32_t i = first; i < wanted; i++) {
        if (i != lost && i != also_lost && leader_of(leaders, i) != leader_of(leaders, first)) {
            return false;
        }
    }
    return true;
}

// By Menger's theorem, homes that no two places can part have three routes that share no place.
static bool has_routes(const Layout *layout) {
    uint32_t count = layout->places.count;
    uint32_t *leaders = memory_alloc(count, sizeof *leaders);
    bool sound = hold_together(layout, count, count, count, leaders);
    for (uint32_t a = 0; sound && a < count; a++) {
        for (uint32_t b = a + 1; sound && layout->places.items[a].original == a && b < count; b++) {
            sound = hold_together(layout, layout->players, a, b, leaders);
        }
    }
    free(leaders);
    return sound;
}

static uint32_t roads_at(const Layout *layout, uint32_t place) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < layout->roads.count; i++) {
        count += layout->roads.items[i].from == place || layout->roads.items[i].to == place;
    }
    return count;
}

// Takes away a road and its images, unless that leaves a dead end or too few routes.
static void try_without(Layout *layout, Road road) {
    RoadArray all = layout->roads;
    layout->roads = (RoadArray){0};
    for (uint32_t i = 0; i < all.count; i++) {
        if (all.items[i].original != road.original) {
            array_push(&layout->roads, all.items[i]);
        }
    }
    if (roads_at(layout, road.from) < 2 || roads_at(layout, road.to) < 2 || !has_routes(layout)) {
        array_assign(&layout->roads, &all);
    }
    array_free(&all);
}

static void thin_roads(Layout *layout) {
    uint32_t sets = layout->roads.count / layout->symmetry.count;
    for (uint32_t i = 0; i < sets * layout->style->thinning; i++) {
        int32_t chosen = random_between(&layout->random, 0, (int32_t)layout->roads.count - 1);
        try_without(layout, layout->roads.items[chosen]);
    }
}

// Tracks lead out from the homes, always onward, and so show a newcomer the ways to the enemy.
static void wear_tracks(Layout *layout) {
    double *distances = memory_alloc(layout->places.count, sizeof *distances);
    for (uint32_t i = layout->players; i < layout->places.count; i++) {
        distances[i] = INFINITY;
    }
    for (int step = 0; step < LONGEST_WALK; step++) {
        for (const Road *road = layout->roads.items; road <= &array_last(&layout->roads); road++) {
            distances[road->to] = MIN(distances[road->to], distances[road->from] + road->length);
            distances[road->from] = MIN(distances[road->from], distances[road->to] + road->length);
        }
    }
    for (Road *road = layout->roads.items; road <= &array_last(&layout->roads); road++) {
        road->worn = fabs(distances[road->from] - distances[road->to]) > road->length - 1 ||
                     layout->places.items[road->from].level != layout->places.items[road->to].level;
    }
    free(distances);
}

bool layout_draw(Layout *layout) {
    layout->places.count = layout->roads.count = 0;
    add_homes(layout);
    if (random_fraction(&layout->random) < 0.8) {
        int level = random_between(&layout->random, 0, layout->style->top_level);
        add_place(layout, MIDDLE, PLACE_RADIUS + 4 + layout->players, level);
    }
    for (int i = 0; i < DARTS; i++) {
        throw_dart(layout);
    }
    add_roads(layout);
    if (!has_routes(layout)) {
        return false;
    }
    thin_roads(layout);
    ease_levels(layout);
    wear_tracks(layout);
    return true;
}

double layout_distance_to(const Layout *layout, const Road *road, Point point) {
    Point from = layout->places.items[road->from].centre;
    Point to = layout->places.items[road->to].centre;
    double share = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) /
                   (road->length * road->length);
    return point_distance(point, point_between(from, to, CLAMP(share, 0, 1)));
}
