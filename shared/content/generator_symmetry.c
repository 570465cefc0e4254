// A grid of squares has only half and quarter turns and reflections. They serve 2, 4 and 8 players
// tile for tile. Any other number gets a round map, whose sectors are the same shapes laid on the
// grid at other angles, and whose two halves are still alike tile for tile.
#include "shared/content/generator_parts.h"

static const Motion QUARTER_TURNS[] = {
    {{1, 0}, {0, 1}}, {{0, 1}, {-1, 0}}, {{-1, 0}, {0, -1}}, {{0, -1}, {1, 0}}};
static const Motion MIRROR = {{-1, 0}, {0, 1}};

static Motion after(Motion second, Motion first) {
    return (Motion){motion_apply(second, first.east), motion_apply(second, first.south)};
}

Symmetry symmetry_for(uint32_t players) {
    uint32_t turns = players == 8 ? 4 : players;
    uint32_t exact_turns = turns % 4 == 0 ? 4 : 2 - turns % 2;
    bool mirrored = players == 8 || players % 2 == 1;
    Symmetry symmetry = {0};
    for (uint32_t i = 0; i < exact_turns; i++) {
        Motion turn = QUARTER_TURNS[i * 4 / exact_turns];
        symmetry.motions[symmetry.count++] = turn;
        if (mirrored) {
            symmetry.motions[symmetry.count++] = after(MIRROR, turn);
        }
    }
    symmetry.exact = symmetry.count;
    for (uint32_t i = 1; i < turns / exact_turns; i++) {
        Point east = point_toward((Point){0, 0}, (Angle)(FULL_TURN * i / turns), 1);
        for (uint32_t j = 0; j < symmetry.exact; j++) {
            symmetry.motions[symmetry.count++] =
                after(symmetry.motions[j], (Motion){east, {-east.y, east.x}});
        }
    }
    return symmetry;
}

static bool is_same(Point a, Point b) {
    return point_distance(a, b) < 3;
}

static bool reflects(Motion motion) {
    return motion.east.x * motion.south.y < motion.east.y * motion.south.x;
}

bool symmetry_settle(const Symmetry *symmetry, Point *point, double apart) {
    for (uint32_t i = 1; i < symmetry->count; i++) {
        Point image = motion_apply(symmetry->motions[i], *point);
        if (reflects(symmetry->motions[i]) && point_distance(image, *point) < apart) {
            *point = point_between(*point, image, 0.5);
            break;
        }
    }
    for (uint32_t i = 1; i < symmetry->count; i++) {
        double distance = point_distance(motion_apply(symmetry->motions[i], *point), *point);
        if (distance > 0.25 && distance < apart) {
            return false;
        }
    }
    return true;
}

// Rounding comes before the exact motions, so that it cannot spoil them.
void symmetry_spread(const Symmetry *symmetry, Point point, double step, PointArray *out) {
    uint32_t first = out->count;
    for (uint32_t i = 0; i < symmetry->count; i++) {
        uint32_t exact = i % symmetry->exact;
        Point image = motion_apply(symmetry->motions[i - exact], point);
        if (step > 0) {
            image = (Point){round(image.x / step) * step, round(image.y / step) * step};
        }
        image = motion_apply(symmetry->motions[exact], image);
        bool known = false;
        for (uint32_t j = first; j < out->count; j++) {
            known = known || is_same(out->items[j], image);
        }
        if (!known) {
            array_push(out, image);
        }
    }
}

enum {
    CHANNELS = 4,
    LATTICE_MIDDLE = 1 << 12 // keeps coordinates positive
};

// Value noise: each point of a lattice has a random figure in each channel, eased in between.
static void sample(Random source, Point point, double channels[CHANNELS]) {
    uint32_t column = (uint32_t)(point.x + LATTICE_MIDDLE);
    uint32_t row = (uint32_t)(point.y + LATTICE_MIDDLE);
    double across = point.x + LATTICE_MIDDLE - column;
    double down = point.y + LATTICE_MIDDLE - row;
    across *= across * (3 - 2 * across);
    down *= down * (3 - 2 * down);
    for (uint32_t corner = 0; corner < 4; corner++) {
        Random draw = {source.state + ((uint64_t)(row + corner / 2) << 32) + column + corner % 2};
        uint64_t bits = random_next(&draw);
        double weight = (corner % 2 ? across : 1 - across) * (corner / 2 ? down : 1 - down);
        for (int i = 0; i < CHANNELS; i++, bits >>= 16) {
            channels[i] += weight * ((double)(bits & 0xFFFFU) / 0x8000 - 1);
        }
    }
}

// Near a mirror or the middle the images agree, and their sum would run high.
static double tame(double sum, uint32_t count) {
    return sum / sqrt(sum * sum + count * 0.5);
}

Noise symmetry_noise(const Symmetry *symmetry, Random source, Point point, double wavelength) {
    Noise sum = {0};
    source = random_fork(source, (uint64_t)wavelength);
    point = (Point){point.x / wavelength, point.y / wavelength};
    for (uint32_t i = 0; i < symmetry->count; i++) {
        Motion motion = symmetry->motions[i];
        double channels[CHANNELS] = {0};
        Point image = motion_apply(motion, point);
        // Askew, or the lattice's rows would show along the map's.
        sample(source, (Point){0.8 * image.x - 0.6 * image.y + 0.3, 0.6 * image.x + 0.8 * image.y},
               channels);
        sum.drift.x += channels[0] * motion.east.x + channels[1] * motion.east.y;
        sum.drift.y += channels[0] * motion.south.x + channels[1] * motion.south.y;
        sum.first += channels[2];
        sum.second += channels[3];
    }
    double scale =
        1 / sqrt(sum.drift.x * sum.drift.x + sum.drift.y * sum.drift.y + symmetry->count);
    return (Noise){{sum.drift.x * scale, sum.drift.y * scale},
                   tame(sum.first, symmetry->count),
                   tame(sum.second, symmetry->count)};
}
