// What the files that make a random map share. The plan comes first: places, the roads between them
// and their deposits. The ground then grows round it, so lakes and crags fill just what the roads
// leave, and noise bends it all so that the plan does not show.
//
// Lengths are metres from the map's middle. Floats use only + - * / and square root.
#pragma once

#include "shared/base/random.h"
#include "shared/content/recipe.h"

typedef struct Point {
    double x, y;
} Point;

typedef ARRAY(Point) PointArray;

static inline double point_distance(Point a, Point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline Point point_between(Point a, Point b, double share) {
    return (Point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static inline Point point_toward(Point from, Angle angle, double distance) {
    Direction way = angle_direction(angle);
    return (Point){from.x + way.x * distance, from.y + way.y * distance};
}

static inline double random_within(Random *random, double low, double high) {
    return low + (high - low) * random_fraction(random);
}

// generator_symmetry.c

// A turn about the middle, or a reflection: where it takes east and south.
typedef struct Motion {
    Point east, south;
} Motion;

// The motions that take each seat's ground to another's. The first `exact` of them take tiles to
// tiles. The rest are those again, after each turn that does not.
typedef struct Symmetry {
    Motion motions[2 * MAP_MAX_STARTS];
    uint32_t count, exact;
} Symmetry;

Symmetry symmetry_for(uint32_t players);
// Moves a point that is within `apart` of its reflection onto the mirror. False if it is still that
// near to an image of itself.
bool symmetry_settle(const Symmetry *symmetry, Point *point, double apart);
// Appends the point's images, each once. `step` rounds them to its multiples, unless it is 0.
void symmetry_spread(const Symmetry *symmetry, Point point, double step, PointArray *out);

static inline Point motion_apply(Motion motion, Point point) {
    return (Point){motion.east.x * point.x + motion.south.x * point.y,
                   motion.east.y * point.x + motion.south.y * point.y};
}

// Smooth, and the same at all images of a point. Each figure is from -1 to 1.
typedef struct Noise {
    Point drift; // turns with the point
    double first, second;
} Noise;

Noise symmetry_noise(const Symmetry *symmetry, Random source, Point point, double wavelength);

// generator_layout.c

typedef struct Style {
    const char *description;
    CellKind soil;
    int home_level, top_level;
    double lowland;           // the share of places that are at level 0
    double narrowest, widest; // half a road's width
    double thinning;          // about the share of roads that are left out
    double fields;            // how much wider than its clearing a place is
    double verge;             // how far open ground reaches past roads and places
    double lift;              // how many levels the ground between them rises
    double relief;            // and how many it rolls
    double boulders;          // from 0, for none, to 1
} Style;

// A clearing where roads meet.
typedef struct Place {
    Point centre;
    double radius;
    int level;
    uint32_t original; // the place of which it is an image; those of place 0 are the homes
} Place;

typedef struct Road {
    uint32_t from, to;
    double length, half_width;
    bool worn;         // it shows as a track
    uint32_t original; // the same for all its images
} Road;

typedef ARRAY(Road) RoadArray;

typedef struct Layout {
    const Style *style;
    Symmetry symmetry;
    Random random;
    Random grain; // of the noise
    uint32_t players;
    int32_t side;
    bool round;          // the corners are no part of it
    ARRAY(Place) places; // the homes come first, in order of seat
    RoadArray roads;
} Layout;

// Replaces the places and roads. False if those that it drew will not do.
bool layout_draw(Layout *layout);
// How far a point is from a road's middle line.
double layout_distance_to(const Layout *layout, const Road *road, Point point);

// generator_deposits.c

// Appends one deposit of each set of images. False if the homes do not get all of theirs.
bool layout_choose_deposits(Layout *layout, PointArray *out);

// generator_ground.c

// The map's tiles, each of which is painted when it is first asked for.
typedef struct Mosaic {
    const Layout *layout;
    int32_t side; // in tiles
    Cell *tiles;
    bool *painted;
} Mosaic;

Mosaic mosaic_create(const Layout *layout);
void mosaic_free(Mosaic *mosaic);
// A square of tiles, row by row, with rock beyond the map. The caller frees them.
Cell *mosaic_cut(Mosaic *mosaic, int32_t left, int32_t top, int32_t side);
// Where a point of the plan lies on the ground, which noise has bent.
Point layout_locate(const Layout *layout, Point planned);
