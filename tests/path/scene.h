// A ground under test, with a plain map and an oracle that are kept in step with it.
#pragma once

#include "shared/path/ground.h"
#include "tests/path/landscape.h"
#include "tests/path/oracle.h"

typedef struct Scene {
    Random random;
    Width width;
    Map *bare; // the terrain alone
    Map *now;  // with the structures painted on
    Terrain *terrain;
    Ground *ground;
    Oracle *oracle; // of `now`, as scene_change left it
    ARRAY(CellRect) structures;
} Scene;

// Successive seeds go through every landscape at every width.
Scene scene_create(uint32_t seed);
// Takes the map.
Scene scene_on(Map *map, Width width, uint32_t seed);
void scene_free(Scene *scene);

void scene_block(Scene *scene, CellRect rect);
// Adds and removes structures at random, and then renews the oracle.
void scene_change(Scene *scene, int32_t changes);

// The centre of a place where the walker fits. False if none turned up.
bool scene_any_place(Scene *scene, Vec2 *out);
// The oracle's region of the place nearest to a point.
uint32_t scene_region_at(const Scene *scene, Vec2 point);
