// Crowds too big for brute force, in which the two kinds of index check each other.
#include <malloc.h>

#include "tests/spatial/model.h"
#include "tests/spatial/scenes.h"
#include "tests/support/test.h"

typedef void (*PairLister)(Spatial *index, SpatialPairArray *out);

static void list_touching(Spatial *index, SpatialPairArray *out) {
    spatial_pairs(index, SCENE_MARGIN, out);
}

static void assert_same_list(Spatial *delaunay, Spatial *grid, PairLister list) {
    SpatialPairArray found = {0};
    SpatialPairArray expected = {0};
    list(delaunay, &found);
    list(grid, &expected);
    assert_same_pairs(&found, &expected);
    array_free(&found);
    array_free(&expected);
}

static bool is_rare(void *user, SpatialId id) {
    (void)user;
    return id % 64 == 0;
}

// From inside the crowd to far outside it, with the last answer as the hint.
static void assert_same_targets(Spatial *delaunay, Spatial *grid) {
    SpatialQuery query = {.radius = 70 * METRE, .hint = SPATIAL_NONE};
    for (int32_t step = 0; step < 40; step++) {
        query.centre = (Vec2){SCENE_SIDE / 2 + step * 4567, SCENE_SIDE / 2 - step * 1234};
        query.filter.accept = step % 2 ? is_rare : NULL;
        SpatialId found = spatial_nearest(delaunay, &query);
        assert_int_equal(found, spatial_nearest(grid, &query));
        query.hint = found;
    }
}

// Repairs once in each `period` of ticks, and compares the indices in every few repairs.
static void play(const Scene *scene, uint32_t period) {
    Spatial *delaunay = scene_index(scene, SPATIAL_DELAUNAY, 0);
    Spatial *grid = scene_index(scene, SPATIAL_GRID, 0);
    for (uint32_t tick = 0; tick < scene->ticks; tick += period) {
        spatial_move_all(delaunay, scene_centres(scene, tick));
        spatial_move_all(grid, scene_centres(scene, tick));
        spatial_repair(delaunay);
        if (tick % 12 == 0) {
            assert_true(spatial_validate(delaunay));
            assert_same_list(delaunay, grid, list_touching);
            assert_same_list(delaunay, grid, spatial_edges);
            assert_same_targets(delaunay, grid);
        }
    }
    spatial_destroy(delaunay);
    spatial_destroy(grid);
}

TEST(the_kinds_agree_on_every_scene) {
    for (SceneKind kind = 0; kind < SCENE_KINDS; kind++) {
        Scene scene = scene_record(kind, 1500, 130);
        play(&scene, 1);
        play(&scene, 8);
        play(&scene, 60);
        scene_free(&scene);
    }
}

TEST(fifty_thousand_arrive_at_once) {
    Scene scene = scene_record(SCENE_LATTICE, 50000, 1);
    Spatial *index = scene_index(&scene, SPATIAL_DELAUNAY, 0);
    assert_true(spatial_validate(index));
    spatial_destroy(index);
    scene_free(&scene);
}

static size_t heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

// The crowds have hardly met in the first tick, and are deep in each other by the last.
TEST(a_steady_tick_takes_no_memory) {
    if (heap_in_use() == 0) {
        skip(); // a sanitizer has the heap
    }
    Scene scene = scene_record(SCENE_CROSSING, 2000, 400);
    for (SpatialKind kind = SPATIAL_DELAUNAY; kind <= SPATIAL_GRID; kind++) {
        Spatial *index = scene_index(&scene, kind, 0);
        SpatialPairArray pairs = {0};
        array_reserve(&pairs, 8 * scene.count);
        size_t before = 0;
        for (uint32_t tick = 0; tick < scene.ticks; tick++) {
            spatial_move_all(index, scene_centres(&scene, tick));
            spatial_pairs(index, SCENE_MARGIN, &pairs);
            spatial_nearest_to(index, tick, 70 * METRE, (SpatialFilter){is_rare, NULL});
            before = tick == 1 ? heap_in_use() : before;
        }
        assert_int_equal(heap_in_use(), before);
        array_free(&pairs);
        spatial_destroy(index);
    }
    scene_free(&scene);
}

// Every edge between the rows is wrong after the slide, far more than a repair will flip.
TEST(two_long_rows_slide_past_each_other) {
    Model *model = model_create();
    for (SpatialId id = 0; id < 400; id++) {
        model_add(model, id, (Vec2){(Fixed)id / 2 * 2 * METRE, (Fixed)id % 2 * METRE}, METRE);
    }
    model_check_structure(model);
    for (SpatialId id = 0; id < 400; id += 2) {
        model->centres[id].x += 300 * METRE;
    }
    model_move_all(model);
    model_check_structure(model);
    model_check_pairs(model, SCENE_MARGIN);
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kinds_agree_on_every_scene),
        cmocka_unit_test(fifty_thousand_arrive_at_once),
        cmocka_unit_test(a_steady_tick_takes_no_memory),
        cmocka_unit_test(two_long_rows_slide_past_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
