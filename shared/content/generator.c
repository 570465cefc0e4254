// Plans are drawn until one passes. Most of those that fail do so before much ground is painted.
#include "shared/content/generator.h"

#include "shared/base/text.h"
#include "shared/content/generator_parts.h"
#include "shared/content/map_check.h"
#include "shared/content/survey.h"
#include "shared/content/tiled_parts.h"

enum {
    MOST_PLANS = 20000,
    PATCH_REACH = 4 // in tiles: all that can narrow a titan's way
};

static const Style STYLES[MAP_STYLE_COUNT] = {
    [MAP_LAKES] = {.description =
                       TR_LATER("Meadows and low hills, with roads that wind between lakes."),
                   .soil = CELL_GRASS,
                   .home_level = 1,
                   .top_level = 1,
                   .lowland = 0.75,
                   .narrowest = 8,
                   .widest = 12,
                   .thinning = 0.9,
                   .fields = 6,
                   .verge = 2,
                   .lift = -0.7,
                   .relief = 0.9,
                   .boulders = 0.4},
    [MAP_HIGHLANDS] = {.description =
                           TR_LATER("Plateaus and crags, where every ramp is worth holding."),
                       .soil = CELL_GRASS,
                       .home_level = 2,
                       .top_level = 2,
                       .lowland = 0.4,
                       .narrowest = 8,
                       .widest = 11,
                       .thinning = 0.9,
                       .fields = 6,
                       .verge = 1,
                       .lift = 0.35,
                       .relief = 1.3,
                       .boulders = 0.6},
    [MAP_ISLANDS] = {.description = TR_LATER("Islands in a shallow sea, joined by causeways."),
                     .soil = CELL_GRASS,
                     .home_level = 1,
                     .top_level = 1,
                     .lowland = 0.8,
                     .narrowest = 8,
                     .widest = 9,
                     .thinning = 2,
                     .fields = 22,
                     .verge = -10,
                     .lift = -1.6,
                     .relief = 0.5,
                     .boulders = 0},
    [MAP_DESERT] = {.description =
                        TR_LATER("Open sand and scattered rock, with room to go round a flank."),
                    .soil = CELL_SAND,
                    .home_level = 0,
                    .top_level = 1,
                    .lowland = 0.8,
                    .narrowest = 9,
                    .widest = 13,
                    .thinning = 0.8,
                    .fields = 4,
                    .verge = 4,
                    .lift = 0.25,
                    .relief = 0.8,
                    .boulders = 0.8},
};

// The area grows with the players, and a ring of many needs room along its edge as well.
static int32_t side_for(Recipe recipe, bool round) {
    static const double sides[MAP_SIZE_COUNT] = {156, 180, 224};
    double players = recipe.players;
    double side = sides[recipe.size] * MAX(sqrt(players + 1) * (round ? 1.12 : 1), players * 0.34);
    return (int32_t)(side / 16) * 16;
}

static bool add_sites(const Layout *layout, const PointArray *deposits, Map *map) {
    PointArray sites = {0};
    double half = layout->side / 2.0;
    symmetry_spread(&layout->symmetry, layout_locate(layout, layout->places.items[0].centre),
                    SURVEY_STEP, &sites);
    bool fit = sites.count == layout->players;
    for (uint32_t seat = 0; fit && seat < layout->players; seat++) {
        const Point *start = sites.items;
        for (const Point *other = start; other < sites.items + sites.count; other++) {
            Point home = layout->places.items[seat].centre;
            start = point_distance(*other, home) < point_distance(*start, home) ? other : start;
        }
        fit = map_add_start(map, (int32_t)(start->x + half), (int32_t)(start->y + half), NULL);
    }
    sites.count = 0;
    for (uint32_t i = 0; i < deposits->count; i++) {
        symmetry_spread(&layout->symmetry, layout_locate(layout, deposits->items[i]), SURVEY_STEP,
                        &sites);
    }
    for (uint32_t i = 0; fit && i < sites.count; i++) {
        Point site = sites.items[i];
        fit = map_add_deposit(map, (int32_t)(site.x + half), (int32_t)(site.y + half), NULL);
    }
    array_free(&sites);
    return fit;
}

static bool is_beside(const Survey *survey, const uint32_t *distances, Vec2 deposit) {
    static const Vec2 sides[] = {{6 * METRE, 0}, {0, 6 * METRE}, {-6 * METRE, 0}, {0, -6 * METRE}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        uint32_t node = survey_node(survey, vec2_add(deposit, sides[i]));
        if (node < survey->count && distances[node] != SURVEY_UNREACHED) {
            return true;
        }
    }
    return false;
}

// At the corner of four tiles that is nearest to the point.
static bool titan_fits(Mosaic *mosaic, Point point) {
    double half = mosaic->layout->side / 2.0;
    int32_t column = fixed_from_metres(point.x + half + 1) / (TILE_METRES * METRE);
    int32_t row = fixed_from_metres(point.y + half + 1) / (TILE_METRES * METRE);
    Cell *tiles = mosaic_cut(mosaic, column - PATCH_REACH, row - PATCH_REACH, 2 * PATCH_REACH);
    Map *patch = tiled_ground_spread("", tiles, 2 * PATCH_REACH, 2 * PATCH_REACH);
    Survey survey = survey_create(patch);
    Fixed middle = PATCH_REACH * TILE_METRES * METRE;
    bool fits = survey.room[survey_node(&survey, (Vec2){middle, middle})] > ROOM_FOR_TITAN;
    survey_destroy(&survey);
    map_destroy(patch);
    return fits;
}

// Bending the ground can pinch a road. That undoes most plans for a large map, so it is looked for
// before the rest is painted.
static bool roads_are_wide(const Layout *layout, Mosaic *mosaic) {
    const Place *places = layout->places.items;
    for (const Road *road = layout->roads.items; road <= &array_last(&layout->roads); road++) {
        for (int32_t along = 0; along < road->length; along += 4) {
            Point planned = point_between(places[road->from].centre, places[road->to].centre,
                                          along / road->length);
            if (!titan_fits(mosaic, layout_locate(layout, planned))) {
                return false;
            }
        }
    }
    return true;
}

// With an extractor on every deposit.
static bool titan_gets_round(const Map *map) {
    Survey survey = survey_create(map);
    bool reached = true;
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        survey_occupy(&survey, survey_node(&survey, map->deposits.items[i]), MAP_DEPOSIT_SIDE);
    }
    uint32_t *distances = survey_distances(&survey);
    survey_walk(&survey, survey_node(&survey, map->starts.items[0]), ROOM_FOR_TITAN, distances);
    for (uint32_t i = 0; reached && i < map->starts.count; i++) {
        reached = distances[survey_node(&survey, map->starts.items[i])] != SURVEY_UNREACHED;
    }
    for (uint32_t i = 0; reached && i < map->deposits.count; i++) {
        reached = is_beside(&survey, distances, map->deposits.items[i]);
    }
    free(distances);
    survey_destroy(&survey);
    return reached;
}

static Map *try_plan(Layout *layout, const char *name) {
    PointArray deposits = {0};
    Map *map = NULL;
    if (layout_draw(layout) && layout_choose_deposits(layout, &deposits)) {
        layout->grain = (Random){random_next(&layout->random)};
        Mosaic mosaic = mosaic_create(layout);
        if (roads_are_wide(layout, &mosaic)) {
            Cell *tiles = mosaic_cut(&mosaic, 0, 0, mosaic.side);
            map = tiled_ground_spread(name, tiles, mosaic.side, mosaic.side);
        }
        mosaic_free(&mosaic);
        if (map && !(add_sites(layout, &deposits, map) && titan_gets_round(map))) {
            map_destroy(map);
            map = NULL;
        }
    }
    array_free(&deposits);
    return map;
}

Map *map_generate(Recipe recipe, Error *error) {
    char name[MAP_NAME_SIZE];
    recipe_to_name(recipe, name);
    Layout layout = {.symmetry = symmetry_for(recipe.players),
                     .random = {recipe.seed},
                     .players = recipe.players};
    int32_t drawn = random_between(&layout.random, MAP_ANY_STYLE + 1, MAP_STYLE_COUNT - 1);
    layout.style = &STYLES[recipe.style == MAP_ANY_STYLE ? (MapStyle)drawn : recipe.style];
    layout.round = layout.symmetry.exact < layout.symmetry.count;
    layout.side = side_for(recipe, layout.round);
    Map *map = NULL;
    for (int i = 0; !map && i < MOST_PLANS; i++) {
        map = try_plan(&layout, name);
    }
    array_free(&layout.places);
    array_free(&layout.roads);
    if (map) {
        text_copy(map->description, sizeof map->description, layout.style->description);
    } else {
        error_set(error, "%s: no sound map came of this seed; try another", name);
    }
    return map;
}
