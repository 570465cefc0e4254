#include "tests/path/landscape.h"

#include "shared/base/macros.h"

void landscape_fill(Map *map, CellRect rect, CellKind kind) {
    for (int32_t y = MAX(rect.top, 0); y < MIN(rect.bottom, map->height); y++) {
        for (int32_t x = MAX(rect.left, 0); x < MIN(rect.right, map->width); x++) {
            map->cells[y * map->width + x].kind = kind & 15;
        }
    }
}

static void fill_box(Map *map, int32_t x, int32_t y, int32_t width, int32_t height, CellKind kind) {
    landscape_fill(map, (CellRect){x, y, x + width, y + height}, kind);
}

static void scatter_noise(Map *map, int32_t gap, Random *random) {
    double share = random_between(random, 10, 40) / (100.0 * gap * gap);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        map->cells[i].kind = random_fraction(random) < share ? CELL_ROCK : CELL_GRASS;
    }
}

// Each is the trail of a drunken brush, which leaves bays and ragged edges.
static void paint_blobs(Map *map, Random *random) {
    for (int32_t blobs = 1 + map->width * map->height / 2500; blobs > 0; blobs--) {
        CellRect at = landscape_any_rect(map, 1, random);
        for (int32_t strokes = random_between(random, 1, 80); strokes > 0; strokes--) {
            at.left += random_between(random, -4, 4);
            at.top += random_between(random, -4, 4);
            int32_t side = random_between(random, 1, 7);
            fill_box(map, at.left, at.top, side, side, CELL_WATER);
        }
    }
}

static void build_rooms(Map *map, int32_t gap, Random *random) {
    int32_t pitch = random_between(random, gap + 5, gap + 31);
    for (int32_t y = 0; y < map->height; y += pitch) {
        for (int32_t x = 0; x < map->width; x += pitch) {
            fill_box(map, x, y, pitch, 1, CELL_ROCK);
            fill_box(map, x, y, 1, pitch, CELL_ROCK);
            int32_t north_door = gap - (random_between(random, 0, 4) == 0);
            int32_t west_door = gap - (random_between(random, 0, 4) == 0);
            fill_box(map, x + random_between(random, 1, pitch - gap), y, north_door, 1, CELL_GRASS);
            fill_box(map, x, y + random_between(random, 1, pitch - gap), 1, west_door, CELL_GRASS);
        }
    }
}

// A depth-first walk, which makes long passages and no loops.
static void dig_maze(Map *map, int32_t gap, Random *random) {
    int32_t passage = gap + random_between(random, 0, 1) * random_between(random, 0, 6);
    int32_t pitch = passage + 1;
    fill_box(map, 0, 0, map->width, map->height, CELL_ROCK);
    fill_box(map, 0, 0, passage, passage, CELL_GRASS);
    Vec2Array trail = {0};
    array_push(&trail, (Vec2){0, 0});
    const Vec2 steps[] = {{pitch, 0}, {0, pitch}, {-pitch, 0}, {0, -pitch}};
    while (trail.count > 0) {
        Vec2 at = array_last(&trail);
        Vec2 choices[COUNT_OF(steps)];
        int32_t count = 0;
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            Vec2 next = choices[count] = vec2_add(at, steps[i]);
            count += map_has_cell(map, next.x, next.y) &&
                     !cell_is_walkable(map_cell(map, next.x, next.y));
        }
        if (count == 0) {
            trail.count--;
            continue;
        }
        Vec2 next = choices[random_between(random, 0, count - 1)];
        fill_box(map, MIN(at.x, next.x), MIN(at.y, next.y), abs(next.x - at.x) + passage,
                 abs(next.y - at.y) + passage, CELL_GRASS);
        array_push(&trail, next);
    }
    array_free(&trail);
}

static void wind_spiral(Map *map, int32_t gap, Random *random) {
    int32_t pitch = gap + random_between(random, 1, 6);
    Vec2 at = {map->width / 2, map->height / 2};
    Vec2 heading = {1, 0};
    for (int32_t turn = 0; turn / 2 * pitch < MIN(map->width, map->height); turn++) {
        for (int32_t step = 0; step < (turn / 2 + 1) * pitch; step++) {
            fill_box(map, at.x, at.y, 1, 1, CELL_CLIFF);
            at = vec2_add(at, heading);
        }
        heading = (Vec2){-heading.y, heading.x};
    }
}

Map *landscape_create(Landscape kind, int32_t width, int32_t height, int32_t gap, Random *random) {
    Map *map = map_create("landscape", width, height);
    switch (kind) {
    case LANDSCAPE_NOISE:
        scatter_noise(map, gap, random);
        break;
    case LANDSCAPE_BLOBS:
        paint_blobs(map, random);
        break;
    case LANDSCAPE_ROOMS:
        build_rooms(map, gap, random);
        break;
    case LANDSCAPE_MAZE:
        dig_maze(map, gap, random);
        break;
    default:
        wind_spiral(map, gap, random);
    }
    return map;
}

CellRect landscape_any_rect(const Map *map, int32_t longest_side, Random *random) {
    CellRect rect;
    rect.left = random_between(random, -3, map->width);
    rect.top = random_between(random, -3, map->height);
    rect.right = rect.left + random_between(random, 1, longest_side);
    rect.bottom = rect.top + random_between(random, 1, longest_side);
    return rect;
}

Vec2 landscape_any_point(const Map *map, Random *random) {
    Vec2 point;
    point.x = random_between(random, -2 * METRE, (map->width + 2) * METRE);
    point.y = random_between(random, -2 * METRE, (map->height + 2) * METRE);
    return point;
}
