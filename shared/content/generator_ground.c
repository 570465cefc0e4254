// On a road or in a place the ground is as the plan says. The further from them it is, the more it
// is left to noise, and past the verge it is water where it has sunk and rock where it has not.
#include "shared/base/memory.h"
#include "shared/content/generator_parts.h"
#include "shared/content/tiled_parts.h"

enum {
    // Wavelengths
    BROAD = 84,
    MIDDLING = 29,
    FINE = 11,
    RAMP_LENGTH = 12,
    RAMP_HALF_WIDTH = 8,
    RAMP_WALL = 3,
    ROUNDING = 22,
};

// All that is known of one point.
typedef struct Spot {
    Noise broad, middling, fine;
    Point planned;    // where it is in the plan
    double clearance; // from the nearest road's or place's edge; negative on one
    double nearness;  // to them all, summed: it rounds the corners between them
    double height;    // of that road or place, in levels
    double track;     // from the nearest worn road's middle
    double swell;     // the places' levels, blended
    bool on_ramp;
    Cell ramp; // or its wall
} Spot;

static double ease(double share) {
    share = CLAMP(share, 0, 1);
    return share * share * (3 - 2 * share);
}

// How far inside the map's edge, or its circle, a point is.
static double inset_of(const Layout *layout, Point point) {
    return layout->side / 2.0 - (layout->round ? point_distance(point, (Point){0, 0})
                                               : MAX(fabs(point.x), fabs(point.y)));
}

// Less so near the edge, or a place could be pushed over it.
static Point bend(const Layout *layout, Point point, Noise broad, Noise middling) {
    double sway = 6 + 12 * ease(inset_of(layout, point) / 90);
    return (Point){point.x + sway * broad.drift.x + 3 * middling.drift.x,
                   point.y + sway * broad.drift.y + 3 * middling.drift.y};
}

Point layout_locate(const Layout *layout, Point planned) {
    Point point = planned;
    for (int i = 0; i < 8; i++) {
        Point reached =
            bend(layout, point, symmetry_noise(&layout->symmetry, layout->grain, point, BROAD),
                 symmetry_noise(&layout->symmetry, layout->grain, point, MIDDLING));
        point = (Point){point.x + planned.x - reached.x, point.y + planned.y - reached.y};
    }
    return point;
}

static double nearness_of(double clearance) {
    double far = MAX(clearance + ROUNDING, 1);
    return 1 / (far * far * far * far);
}

static void feel_places(const Layout *layout, Spot *spot) {
    double weights = 0;
    for (uint32_t i = 0; i < layout->places.count; i++) {
        const Place *place = &layout->places.items[i];
        double clearance = point_distance(place->centre, spot->planned) - place->radius;
        if (clearance < spot->clearance) {
            spot->clearance = clearance;
            spot->height = place->level;
        }
        spot->nearness += nearness_of(clearance - layout->style->fields);
        double weight = nearness_of(clearance);
        spot->swell += weight * place->level;
        weights += weight;
    }
    spot->swell /= weights;
}

// Gives the road's height there. Its ramp is cut into the higher ground, halfway between the rims.
static double climb(const Layout *layout, const Road *road, double aside, Spot *spot) {
    const Place *from = &layout->places.items[road->from];
    const Place *to = &layout->places.items[road->to];
    const Place *low = from->level < to->level ? from : to;
    const Place *high = low == from ? to : from;
    if (low->level == high->level) {
        return low->level;
    }
    double along = ((spot->planned.x - low->centre.x) * (high->centre.x - low->centre.x) +
                    (spot->planned.y - low->centre.y) * (high->centre.y - low->centre.y)) /
                   road->length;
    double up = along - (low->radius + road->length - high->radius - RAMP_LENGTH) / 2;
    if (up >= 0 && up < RAMP_LENGTH && aside < RAMP_HALF_WIDTH + RAMP_WALL) {
        spot->on_ramp = true;
        spot->ramp = aside < RAMP_HALF_WIDTH ? (Cell){CELL_RAMP, low->level & 0xFU}
                                             : (Cell){CELL_CLIFF, high->level & 0xFU};
    }
    return low->level + CLAMP(0.5 + (up - 3) / RAMP_LENGTH, 0, 1);
}

static void feel_roads(const Layout *layout, Spot *spot) {
    Point astray = {spot->planned.x + 6 * spot->middling.drift.x,
                    spot->planned.y + 6 * spot->middling.drift.y};
    for (uint32_t i = 0; i < layout->roads.count; i++) {
        const Road *road = &layout->roads.items[i];
        double aside = layout_distance_to(layout, road, spot->planned);
        bool nearest = aside - road->half_width < spot->clearance;
        if (nearest || aside < RAMP_HALF_WIDTH + RAMP_WALL) {
            double height = climb(layout, road, aside, spot);
            spot->height = nearest ? height : spot->height;
            spot->clearance = nearest ? aside - road->half_width : spot->clearance;
        }
        spot->nearness += nearness_of(aside - road->half_width);
        if (road->worn && aside < road->half_width) {
            spot->track = MIN(spot->track, layout_distance_to(layout, road, astray));
        }
    }
}

static Spot study(const Layout *layout, Point point) {
    Spot spot = {.broad = symmetry_noise(&layout->symmetry, layout->grain, point, BROAD),
                 .middling = symmetry_noise(&layout->symmetry, layout->grain, point, MIDDLING),
                 .fine = symmetry_noise(&layout->symmetry, layout->grain, point, FINE),
                 .clearance = layout->side,
                 .track = layout->side};
    spot.planned = bend(layout, point, spot.broad, spot.middling);
    feel_places(layout, &spot);
    feel_roads(layout, &spot);
    return spot;
}

// In levels, were there no road or place.
static double wild_height(const Style *style, const Spot *spot) {
    return spot->swell + style->lift +
           style->relief * (spot->broad.first + 0.3 * spot->middling.first);
}

// How far past the verge it is. Nothing is blocked on a road or in a place.
static double depth_of(const Layout *layout, const Spot *spot, Point point) {
    double rough = 6 * spot->middling.second + 1.5 * spot->fine.first;
    double verge = layout->style->verge + 5 * spot->broad.second + rough;
    double depth = MIN(1 / sqrt(sqrt(spot->nearness)) - ROUNDING - verge, spot->clearance);
    if (layout->round) {
        depth = MAX(depth, MIN(8 + rough - inset_of(layout, point), spot->clearance));
    }
    return depth;
}

static CellKind soil_of(const Style *style, const Spot *spot, bool by_water, double depth) {
    if (spot->track < 1.7 + 0.7 * spot->fine.second) {
        return CELL_DIRT;
    }
    if (by_water && depth > -3.5 - 2 * spot->fine.second) {
        return style->soil == CELL_SAND ? CELL_GRASS : CELL_SAND;
    }
    bool scree = !by_water && depth > -1 - 3 * spot->fine.second;
    return scree ? CELL_DIRT : style->soil;
}

static Cell tile_at(const Layout *layout, Point point) {
    const Style *style = layout->style;
    Spot spot = study(layout, point);
    if (spot.on_ramp) {
        return spot.ramp;
    }
    double wild = wild_height(style, &spot);
    double height = spot.height + (wild - spot.height) * ease(spot.clearance / 16);
    double depth = depth_of(layout, &spot, point);
    bool wet = wild < 0;
    height += depth > 0 && height < spot.swell + 1 ? depth / 24 : 0; // crags rise to a crest
    uint8_t level = (uint8_t)CLAMP(height + 0.5, 0, MAP_LEVELS - 1);
    if (depth > 0 && wet) {
        return (Cell){CELL_WATER, 0};
    }
    bool boulder = spot.clearance > 3 && !wet &&
                   spot.fine.first + spot.middling.first > 1.6 - 0.7 * style->boulders;
    CellKind kind =
        depth > 0 || boulder ? CELL_ROCK : soil_of(style, &spot, wet && level == 0, depth);
    return (Cell){kind & 0xFU, level & 0xFU};
}

Mosaic mosaic_create(const Layout *layout) {
    int32_t side = layout->side / TILE_METRES;
    return (Mosaic){layout, side, memory_alloc((size_t)side * side, sizeof(Cell)),
                    memory_alloc((size_t)side * side, sizeof(bool))};
}

void mosaic_free(Mosaic *mosaic) {
    free(mosaic->tiles);
    free(mosaic->painted);
}

static Point middle_of(const Mosaic *mosaic, int32_t tile) {
    double half = mosaic->layout->side / 2.0;
    int32_t row = tile / mosaic->side;
    return (Point){(tile % mosaic->side + 0.5) * TILE_METRES - half,
                   (row + 0.5) * TILE_METRES - half};
}

// One tile of each set of exact images is worked out, and stands for the others.
static Cell paint(Mosaic *mosaic, int32_t tile) {
    const Layout *layout = mosaic->layout;
    double half = layout->side / 2.0;
    Point point = middle_of(mosaic, tile);
    for (uint32_t i = 1; i < layout->symmetry.exact; i++) {
        Point image = motion_apply(layout->symmetry.motions[i], point);
        tile = MIN(tile, (int32_t)((image.y + half) / TILE_METRES) * mosaic->side +
                             (int32_t)((image.x + half) / TILE_METRES));
    }
    if (!mosaic->painted[tile]) {
        mosaic->painted[tile] = true;
        mosaic->tiles[tile] = tile_at(layout, middle_of(mosaic, tile));
    }
    return mosaic->tiles[tile];
}

Cell *mosaic_cut(Mosaic *mosaic, int32_t left, int32_t top, int32_t side) {
    Cell *tiles = memory_alloc((size_t)side * side, sizeof *tiles);
    for (int32_t i = 0; i < side * side; i++) {
        int32_t column = left + i % side, row = top + i / side;
        bool inside = MIN(column, row) >= 0 && MAX(column, row) < mosaic->side;
        tiles[i] = inside ? paint(mosaic, row * mosaic->side + column) : (Cell){CELL_ROCK, 0};
    }
    return tiles;
}
