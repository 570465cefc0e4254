// Armies on the move, recorded tick by tick, for the tests and the benchmark.
#pragma once

#include "shared/spatial/spatial.h"

typedef enum SceneKind {
    SCENE_UNIFORM,  // scattered, 16 square metres each, and each on its own heading
    SCENE_LATTICE,  // one block, 4 m apart, in step
    SCENE_RAGGED,   // the same, but each strays by up to 5 cm, which settles every tie anew
    SCENE_CROSSING, // two loose crowds that drive through each other
    SCENE_CRUSH,    // two crowds of mixed sizes, rim to rim, that push against each other
    SCENE_KINDS
} SceneKind;

enum {
    SCENE_SIDE = 2048 * METRE,
    SCENE_MARGIN = METRE / 2
};

// The discs' ids are 0 to count - 1. Each drives 0.25 to 0.4 m in a tick.
typedef struct Scene {
    const char *name;
    uint32_t count, ticks;
    Fixed *radii;
    Vec2 *centres;
} Scene;

// The same every time.
Scene scene_record(SceneKind kind, uint32_t count, uint32_t ticks);
void scene_free(Scene *scene);

// A new index of the discs as they stand in a tick.
Spatial *scene_index(const Scene *scene, SpatialKind kind, uint32_t tick);

static inline Vec2 *scene_centres(const Scene *scene, uint32_t tick) {
    return scene->centres + (size_t)tick * scene->count;
}
