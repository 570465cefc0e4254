#include "tests/spatial/scenes.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/base/random.h"

enum {
    MIDDLE = SCENE_SIDE / 2,
    SLOWEST = METRE / 4,
    FASTEST = 2 * METRE / 5,
    LONGEST_STEP = 3 * METRE / 5,
    TITAN_SHARE = 200
};

typedef struct Driver {
    Vec2 centre, step;
    Fixed radius;
} Driver;

static Vec2 random_offset(Random *random, Fixed most) {
    Fixed x = random_between(random, -most, most);
    return (Vec2){x, random_between(random, -most, most)};
}

static Vec2 random_step(Random *random, Angle heading, int32_t spread) {
    Direction way = angle_direction((Angle)(heading + random_between(random, -spread, spread)));
    float speed = (float)random_between(random, SLOWEST, FASTEST);
    return (Vec2){(Fixed)(way.x * speed), (Fixed)(way.y * speed)};
}

// A place in one of two blocks that face each other across the middle of the map.
static Driver in_crowd(Random *random, uint32_t id, int32_t side, Fixed spacing) {
    bool western = id % 2 == 0;
    int32_t rank = (int32_t)id / 2 / side;
    int32_t file = (int32_t)id / 2 % side;
    Vec2 slot = {MIDDLE + (western ? -rank - 1 : rank) * spacing,
                 MIDDLE + (file - side / 2) * spacing};
    Driver driver = {vec2_add(slot, random_offset(random, spacing / 4)), .radius = METRE};
    driver.step = random_step(random, western ? 0 : HALF_TURN, FULL_TURN / 64);
    return driver;
}

static Driver set_out(SceneKind kind, Random *random, uint32_t id, int32_t side) {
    Driver driver = {.centre = {MIDDLE, MIDDLE}, .radius = METRE};
    if (kind == SCENE_UNIFORM) {
        driver.centre = vec2_add(driver.centre, random_offset(random, side * 2 * METRE));
        driver.step = random_step(random, 0, HALF_TURN);
    } else if (kind == SCENE_LATTICE || kind == SCENE_RAGGED) {
        driver.centre.x += ((int32_t)id % side - side / 2) * 4 * METRE;
        driver.centre.y += ((int32_t)id / side - side / 2) * 4 * METRE;
        driver.step = (Vec2){300, 110};
    } else if (kind == SCENE_CROSSING) {
        driver = in_crowd(random, id, side, 4 * METRE);
    } else {
        static const Fixed RADII[] = {717, 819, 922, METRE, METRE, METRE, METRE, 3 * METRE / 2};
        driver = in_crowd(random, id, side, 9 * METRE / 4);
        driver.radius = RADII[random_between(random, 0, COUNT_OF(RADII) - 1)];
        driver.radius = random_between(random, 1, TITAN_SHARE) == 1 ? 3 * METRE : driver.radius;
    }
    return driver;
}

// Discs that overlap give way to each other, and stop driving while they do.
static void jostle(const Scene *scene, uint32_t tick, Vec2 *steps) {
    const Vec2 *centres = scene_centres(scene, tick);
    Spatial *index = scene_index(scene, SPATIAL_GRID, tick);
    SpatialPairArray pairs = {0};
    spatial_pairs(index, 0, &pairs);
    for (uint32_t i = 0; i < pairs.count; i++) {
        steps[pairs.items[i].a] = steps[pairs.items[i].b] = (Vec2){0, 0};
    }
    for (uint32_t i = 0; i < pairs.count; i++) {
        SpatialPair pair = pairs.items[i];
        Vec2 apart = vec2_sub(centres[pair.a], centres[pair.b]);
        Fixed overlap = scene->radii[pair.a] + scene->radii[pair.b] - vec2_length(apart);
        Vec2 push = vec2_with_length(apart, overlap / 2 + METRE / 64);
        steps[pair.a] = vec2_add(steps[pair.a], push);
        steps[pair.b] = vec2_sub(steps[pair.b], push);
    }
    array_free(&pairs);
    spatial_destroy(index);
}

static void stray(const Scene *scene, uint32_t tick, Random *random, Vec2 *steps) {
    for (uint32_t id = 0; id < scene->count; id++) {
        Vec2 slot = vec2_add(scene->centres[id], vec2_scale(steps[id], tick + 1, 1));
        Vec2 target = vec2_add(slot, random_offset(random, METRE / 20));
        steps[id] = vec2_sub(target, scene_centres(scene, tick)[id]);
    }
}

static void advance(const Scene *scene, uint32_t tick, const Vec2 *steps) {
    for (uint32_t id = 0; id < scene->count; id++) {
        Vec2 step = steps[id];
        step = vec2_length(step) > LONGEST_STEP ? vec2_with_length(step, LONGEST_STEP) : step;
        scene_centres(scene, tick + 1)[id] = vec2_add(scene_centres(scene, tick)[id], step);
    }
}

Scene scene_record(SceneKind kind, uint32_t count, uint32_t ticks) {
    static const char *const NAMES[SCENE_KINDS] = {"uniform", "a lattice in step",
                                                   "a lattice out of step", "two crowds crossing",
                                                   "a crush of mixed sizes"};
    Scene scene = {NAMES[kind], count, ticks, memory_alloc(count, sizeof(Fixed)),
                   memory_alloc((size_t)count * ticks, sizeof(Vec2))};
    Random random = {kind};
    Vec2 *wishes = memory_alloc(count, sizeof *wishes);
    for (uint32_t id = 0; id < count; id++) {
        Driver driver = set_out(kind, &random, id, (int32_t)sqrt(count));
        scene.centres[id] = driver.centre;
        scene.radii[id] = driver.radius;
        wishes[id] = driver.step;
    }
    for (uint32_t tick = 0; tick + 1 < ticks; tick++) {
        Vec2 *steps = memory_copy(wishes, count * sizeof *wishes);
        if (kind == SCENE_CRUSH) {
            jostle(&scene, tick, steps);
        } else if (kind == SCENE_RAGGED) {
            stray(&scene, tick, &random, steps);
        }
        advance(&scene, tick, steps);
        free(steps);
    }
    free(wishes);
    return scene;
}

void scene_free(Scene *scene) {
    free(scene->radii);
    free(scene->centres);
}

Spatial *scene_index(const Scene *scene, SpatialKind kind, uint32_t tick) {
    Spatial *index = spatial_create(kind, (Vec2){SCENE_SIDE, SCENE_SIDE});
    for (SpatialId id = 0; id < scene->count; id++) {
        spatial_add(index, id, scene_centres(scene, tick)[id], scene->radii[id]);
    }
    return index;
}
