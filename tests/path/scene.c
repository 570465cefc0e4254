#include "tests/path/scene.h"

#include <string.h>

static void repaint(Scene *scene) {
    memcpy(scene->now->cells, scene->bare->cells,
           (size_t)scene->bare->width * scene->bare->height * sizeof(Cell));
    for (uint32_t i = 0; i < scene->structures.count; i++) {
        landscape_fill(scene->now, scene->structures.items[i], CELL_ROCK);
    }
    scene->oracle = oracle_create(scene->now, scene->width);
}

Scene scene_on(Map *map, Width width, uint32_t seed) {
    Scene scene = {.random = {seed}, .width = width, .bare = map};
    scene.now = map_create("now", map->width, map->height);
    scene.terrain = terrain_create(map, 1U << width);
    scene.ground = ground_create(scene.terrain);
    repaint(&scene);
    return scene;
}

static int32_t any_side(Random *random) {
    // These fall on and beside the edges of words, tiles and patches.
    const int32_t awkward[] = {1, 15, 16, 60, 61, 63, 64, 65, 120, 121, 128, 129};
    int32_t choice = random_between(random, 0, 35);
    return choice < 12 ? awkward[choice] : random_between(random, 30, 150);
}

Scene scene_create(uint32_t seed) {
    Random random = random_fork((Random){seed}, 1);
    Width width = (Width)(seed / LANDSCAPE_COUNT % GROUND_MAX_WIDTH + 1);
    int32_t across = any_side(&random);
    int32_t down = any_side(&random);
    return scene_on(landscape_create(seed % LANDSCAPE_COUNT, across, down, width, &random), width,
                    seed);
}

void scene_free(Scene *scene) {
    array_free(&scene->structures);
    oracle_destroy(scene->oracle);
    ground_destroy(scene->ground);
    terrain_destroy(scene->terrain);
    map_destroy(scene->now);
    map_destroy(scene->bare);
}

void scene_block(Scene *scene, CellRect rect) {
    array_push(&scene->structures, rect);
    ground_block(scene->ground, rect);
    landscape_fill(scene->now, rect, CELL_ROCK);
}

static CellRect any_structure(Scene *scene) {
    CellRect rect = landscape_any_rect(scene->now, 8, &scene->random);
    int32_t shape = random_between(&scene->random, 0, 9);
    rect.right += shape == 0 ? 50 : 0;
    rect.bottom += shape == 1 ? 50 : 0;
    return rect;
}

void scene_change(Scene *scene, int32_t changes) {
    for (int32_t i = 0; i < changes; i++) {
        if (scene->structures.count > 0 && random_between(&scene->random, 0, 2) == 0) {
            int32_t gone = random_between(&scene->random, 0, (int32_t)scene->structures.count - 1);
            ground_unblock(scene->ground, scene->structures.items[gone]);
            array_remove_swap(&scene->structures, gone);
        } else {
            scene_block(scene, any_structure(scene));
        }
    }
    oracle_destroy(scene->oracle);
    repaint(scene);
}

bool scene_any_place(Scene *scene, Vec2 *out) {
    for (int32_t tries = 0; tries < 1000; tries++) {
        CellRect at = landscape_any_rect(scene->now, 1, &scene->random);
        if (oracle_fits(scene->oracle, at.left, at.top)) {
            *out = oracle_centre(scene->oracle, at.left, at.top);
            return true;
        }
    }
    return false;
}

uint32_t scene_region_at(const Scene *scene, Vec2 point) {
    Vec2 corner = vec2_sub(point, oracle_centre(scene->oracle, 0, 0));
    return oracle_region(scene->oracle, fixed_cell(corner.x + METRE / 2),
                         fixed_cell(corner.y + METRE / 2));
}
