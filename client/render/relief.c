// Each cell has a height at its middle. Open ground and stone are two surfaces, each blended only
// among its own cells, so a unit at the foot of a cliff stands level and does not climb it.
#include "client/render/relief.h"

#include <cglm/struct/vec3.h>

#include "client/render/noise.h"
#include "shared/base/memory.h"

enum {
    BROAD_CELL = 16, // metres
    RAMP_SMOOTHING = 12,
};

#define WATER_DROP 0.5F
#define BEACH_WIDTH 4.0F
#define PICK_STEP 0.25F
#define ALTITUDE 7.5F

struct Relief {
    const Map *map;
    Field heights;
    // By the first of each four cells: 1 more than their level if they are flat at its height, else
    // 0.
    uint8_t *flats;
    Field broad;
    Field sky; // the same, with the stone
};

static const int32_t sides[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static float level_height(Cell cell) {
    return (float)cell.level * RELIEF_LEVEL_HEIGHT;
}

// Whether the cell beside a ramp is the ground at its top, or else at its foot.
static bool ends_ramp(Cell ramp, Cell other, bool top) {
    if (!cell_is_walkable(other)) {
        return false;
    }
    if (other.kind == CELL_RAMP && other.level == ramp.level) {
        return false;
    }
    return top == (other.level > ramp.level);
}

// For each ramp cell, the steps along the ramp to one of its ends; 0 if it has no such end.
static Field ramp_steps(const Map *map, const IndexArray *ramps, bool top) {
    Field steps = field_create(map->width, map->height);
    IndexArray queue = {0};
    for (uint32_t i = 0; i < ramps->count; i++) {
        int32_t at = ramps->items[i], x = at % map->width, y = at / map->width;
        for (int side = 0; side < 4 && steps.values[at] == 0; side++) {
            if (ends_ramp(map->cells[at], map_cell(map, x + sides[side][0], y + sides[side][1]),
                          top)) {
                steps.values[at] = 0.5F;
                array_push(&queue, at);
            }
        }
    }
    for (uint32_t i = 0; i < queue.count; i++) {
        int32_t at = queue.items[i];
        for (int side = 0; side < 4; side++) {
            int32_t x = at % map->width + sides[side][0], y = at / map->width + sides[side][1];
            Cell cell = map_cell(map, x, y);
            int32_t next = y * map->width + x;
            if (cell.kind == CELL_RAMP && cell.level == map->cells[at].level &&
                steps.values[next] == 0) {
                steps.values[next] = steps.values[at] + 1;
                array_push(&queue, next);
            }
        }
    }
    array_free(&queue);
    return steps;
}

static void smooth_ramp_cell(Relief *relief, int32_t at) {
    const Map *map = relief->map;
    float *heights = relief->heights.values;
    float sum = heights[at], count = 1;
    for (int side = 0; side < 4; side++) {
        int32_t x = at % map->width + sides[side][0], y = at / map->width + sides[side][1];
        if (cell_is_walkable(map_cell(map, x, y))) {
            sum += heights[y * map->width + x];
            count++;
        }
    }
    heights[at] = sum / count;
}

static void raise_ramps(Relief *relief) {
    const Map *map = relief->map;
    IndexArray ramps = {0};
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (map->cells[i].kind == CELL_RAMP) {
            array_push(&ramps, i);
        }
    }
    Field to_foot = ramp_steps(map, &ramps, false), to_top = ramp_steps(map, &ramps, true);
    for (uint32_t i = 0; i < ramps.count; i++) {
        uint32_t at = ramps.items[i];
        float foot = to_foot.values[at], top = to_top.values[at];
        if (top > 0) {
            relief->heights.values[at] +=
                RELIEF_LEVEL_HEIGHT * (foot > 0 ? foot / (foot + top) : 1);
        }
    }
    for (int pass = 0; pass < RAMP_SMOOTHING; pass++) {
        for (uint32_t i = 0; i < ramps.count; i++) {
            smooth_ramp_cell(relief, ramps.items[i]);
        }
    }
    field_free(&to_foot);
    field_free(&to_top);
    array_free(&ramps);
}

static void sink_water(Relief *relief) {
    Field distance = field_of_distance(relief->map, 1 << CELL_WATER, STONE_KINDS, BEACH_WIDTH);
    for (int32_t i = 0; i < distance.width * distance.height; i++) {
        relief->heights.values[i] -=
            WATER_DROP * (1 - glm_smooth(distance.values[i] / BEACH_WIDTH));
    }
    field_free(&distance);
}

// The highest open ground beside a stone cell; its own level if there is none.
static float ground_beside(const Relief *relief, int32_t x, int32_t y) {
    float highest = -INFINITY;
    for (int32_t j = y - 1; j <= y + 1; j++) {
        for (int32_t i = x - 1; i <= x + 1; i++) {
            if (!cell_is_among(map_cell(relief->map, i, j), STONE_KINDS)) {
                highest = fmaxf(highest, field_at(&relief->heights, i, j));
            }
        }
    }
    return isinf(highest) ? level_height(map_cell(relief->map, x, y)) : highest;
}

// Its crest stands above the plateau, so that a cliff which faces away from the camera still shows.
static float cliff_height(const Relief *relief, int32_t x, int32_t y) {
    float ground = ground_beside(relief, x, y);
    float rough = 0.6F * noise_crags((float)x / 3, (float)y / 3, 1) + 0.55F * noise_white(x, y, 4);
    float top = level_height(map_cell(relief->map, x, y));
    if (ground < top - 1) {
        return glm_lerp(ground, top, 0.7F + 0.4F * rough);
    }
    return ground + 0.1F + 0.5F * rough;
}

// Low at its edge, so that it hides little, and rising to hills where there is room.
static float rock_height(const Relief *relief, int32_t x, int32_t y, float depth) {
    float crags = noise_crags((float)x / 5.5F, (float)y / 5.5F, 5);
    float hills = noise_smooth((float)x / 17, (float)y / 17, NOISE_ENDLESS, 8);
    float body = glm_smoothstep(0, 3.5F, depth), heart = glm_smoothstep(3, 12, depth);
    float base = fmaxf(ground_beside(relief, x, y), level_height(map_cell(relief->map, x, y)));
    return base + 0.8F + 0.9F * body + crags * (1.1F - 0.3F * body) + 4.5F * hills * heart;
}

static void raise_stone(Relief *relief) {
    const Map *map = relief->map;
    Field depth = field_of_distance(map, ~(1U << CELL_ROCK), 0, 12);
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            int32_t at = y * map->width + x;
            if (map->cells[at].kind == CELL_CLIFF) {
                relief->heights.values[at] = cliff_height(relief, x, y);
            } else if (map->cells[at].kind == CELL_ROCK) {
                relief->heights.values[at] = rock_height(relief, x, y, depth.values[at]);
            }
        }
    }
    field_free(&depth);
}

static Field broaden(const Field *heights) {
    Field broad = field_create(heights->width / BROAD_CELL + 1, heights->height / BROAD_CELL + 1);
    for (int32_t y = 0; y < broad.height; y++) {
        for (int32_t x = 0; x < broad.width; x++) {
            broad.values[y * broad.width + x] =
                field_at(heights, x * BROAD_CELL + BROAD_CELL / 2, y * BROAD_CELL + BROAD_CELL / 2);
        }
    }
    field_blur(&broad, 2);
    return broad;
}

// Most things stand on these, and a byte is far likelier to be in the cache than four floats.
static uint8_t *find_flats(const Map *map, const Field *heights) {
    uint8_t *flats = memory_alloc((size_t)map->width * map->height, 1);
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            Cell cell = map->cells[y * map->width + x];
            bool flat = true;
            for (int i = 0; i < 4; i++) {
                flat &= field_at(heights, x + i % 2, y + i / 2) == level_height(cell);
            }
            flats[y * map->width + x] = flat ? (uint8_t)(cell.level + 1) : 0;
        }
    }
    return flats;
}

Relief *relief_create(const Map *map) {
    Relief *relief = NEW(Relief);
    relief->map = map;
    relief->heights = field_create(map->width, map->height);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        relief->heights.values[i] = level_height(map->cells[i]);
    }
    raise_ramps(relief);
    relief->broad = broaden(&relief->heights);
    sink_water(relief);
    raise_stone(relief);
    relief->sky = broaden(&relief->heights);
    relief->flats = find_flats(map, &relief->heights);
    return relief;
}

void relief_destroy(Relief *relief) {
    if (relief) {
        field_free(&relief->heights);
        field_free(&relief->broad);
        field_free(&relief->sky);
        free(relief->flats);
        free(relief);
    }
}

const Map *relief_map(const Relief *relief) {
    return relief->map;
}

const Field *relief_heights(const Relief *relief) {
    return &relief->heights;
}

float relief_slope(const Relief *relief, float x, float y, vec2s *rise) {
    const Map *map = relief->map;
    x = CLAMP(x, 0.5F, (float)map->width - 0.5F);
    y = CLAMP(y, 0.5F, (float)map->height - 0.5F);
    int32_t left = (int32_t)(x - 0.5F), top = (int32_t)(y - 0.5F);
    uint8_t flat = relief->flats[top * map->width + left];
    if (flat) {
        *rise = (vec2s){{0, 0}};
        return (float)(flat - 1) * RELIEF_LEVEL_HEIGHT;
    }
    int32_t own = (int32_t)y * map->width + (int32_t)x;
    bool stone = cell_is_among(map->cells[own], STONE_KINDS);
    float corners[4];
    for (int i = 0; i < 4; i++) {
        int32_t at =
            MIN(top + i / 2, map->height - 1) * map->width + MIN(left + i % 2, map->width - 1);
        corners[i] =
            relief->heights.values[cell_is_among(map->cells[at], STONE_KINDS) == stone ? at : own];
    }
    float across = x - 0.5F - (float)left, down = y - 0.5F - (float)top;
    float upper = glm_lerp(corners[0], corners[1], across);
    float lower = glm_lerp(corners[2], corners[3], across);
    *rise =
        (vec2s){{glm_lerp(corners[1] - corners[0], corners[3] - corners[2], down), lower - upper}};
    return glm_lerp(upper, lower, down);
}

float relief_height(const Relief *relief, float x, float y) {
    vec2s rise;
    return relief_slope(relief, x, y, &rise);
}

float relief_broad_height(const Relief *relief, float x, float y) {
    return field_sample(&relief->broad, x / BROAD_CELL, y / BROAD_CELL);
}

float relief_flight_height(const Relief *relief, float x, float y) {
    return field_sample(&relief->sky, x / BROAD_CELL, y / BROAD_CELL) + ALTITUDE;
}

vec3s relief_foot(const Relief *relief, vec2s at, bool aloft) {
    return (vec3s){
        {at.x, at.y, (aloft ? relief_flight_height : relief_height)(relief, at.x, at.y)}};
}

static vec3s ray_point(Ray ray, float distance) {
    return glms_vec3_add(ray.origin, glms_vec3_scale(ray.direction, distance));
}

static bool is_buried(const Relief *relief, vec3s point) {
    return point.z <= relief_height(relief, point.x, point.y);
}

bool relief_pick(const Relief *relief, Ray ray, vec3s *out) {
    // A ray that is nearly level, or rises, is bent down, so that it ends somewhere.
    ray.direction.z = MIN(ray.direction.z, -0.01F);
    float above = MAX(0, (ray.origin.z - RELIEF_HIGHEST) / -ray.direction.z);
    ray.origin = ray_point(ray, above);
    float distance = 0;
    while (ray_point(ray, distance).z > RELIEF_LOWEST &&
           !is_buried(relief, ray_point(ray, distance))) {
        distance += PICK_STEP;
    }
    for (int halving = 1; halving <= 10; halving++) {
        float nearer = distance - PICK_STEP / (float)(1 << halving);
        distance = is_buried(relief, ray_point(ray, nearer)) ? nearer : distance;
    }
    vec3s point = ray_point(ray, distance);
    float inset = 2.0F / METRE;
    *out = (vec3s){{CLAMP(point.x, 0, (float)relief->map->width - inset),
                    CLAMP(point.y, 0, (float)relief->map->height - inset), point.z}};
    return out->x == point.x && out->y == point.y;
}

vec3s relief_point(const Relief *relief, Vec2 position) {
    float x = (float)position.x / METRE, y = (float)position.y / METRE;
    return (vec3s){{x, y, relief_height(relief, x, y)}};
}

Vec2 relief_position(vec3s point) {
    return (Vec2){fixed_from_metres(point.x), fixed_from_metres(point.y)};
}
